<?xml version="1.0" encoding="UTF-8"?>
<scenario version="2" title="Every colour and pattern" silhouettes="true">
  <map width="900" height="500" theme="temperate">
    <area terrain="red" points="20,20 140,20 140,120 20,120"/>
    <area terrain="orange" points="160,20 280,20 280,120 160,120"/>
    <area terrain="yellow" points="300,20 420,20 420,120 300,120"/>
    <area terrain="olive" points="440,20 560,20 560,120 440,120"/>
    <area terrain="green" points="580,20 700,20 700,120 580,120"/>
    <area terrain="teal" points="720,20 840,20 840,120 720,120"/>
    <area terrain="blue" points="20,140 140,140 140,240 20,240"/>
    <area terrain="violet" points="160,140 280,140 280,240 160,240"/>
    <area terrain="pink" points="300,140 420,140 420,240 300,240"/>
    <area terrain="brown" points="440,140 560,140 560,240 440,240"/>
    <area terrain="grey" points="580,140 700,140 700,240 580,240"/>
    <area terrain="white" points="720,140 840,140 840,240 720,240"/>
  </map>
  <side id="blue">
    <unit id="b1" type="tank" at="100,400">
      <picture>iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==</picture>
    </unit>
  </side>
  <rules version="2" extends="suppression">
    <terrain id="red" name="Red ground" colour="red" pattern="blank"/>
    <terrain id="orange" name="Orange ground" colour="orange" pattern="trees"/>
    <terrain id="yellow" name="Yellow ground" colour="yellow" pattern="rows"/>
    <terrain id="olive" name="Olive ground" colour="olive" pattern="tufts"/>
    <terrain id="green" name="Green ground" colour="green" pattern="stones"/>
    <terrain id="teal" name="Teal ground" colour="teal" pattern="furrows"/>
    <terrain id="blue" name="Blue ground" colour="blue" pattern="hatching"/>
    <terrain id="violet" name="Violet ground" colour="violet" pattern="crosshatch"/>
    <terrain id="pink" name="Pink ground" colour="pink" pattern="waves"/>
    <terrain id="brown" name="Brown ground" colour="brown" pattern="blank"/>
    <terrain id="grey" name="Grey ground" colour="grey" pattern="trees"/>
    <terrain id="white" name="White ground" colour="white" pattern="rows"/>
  </rules>
</scenario>
