<?xml version="1.0" encoding="UTF-8"?>
<!-- An invented game that uses every kind of step, whatever the rules allow. -->
<game version="1" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="game.xsd" scenario="ford.scenario.xml" measured="true" tolerance="2cm" entry="notes" curtain="true" computer="blue">
  <initiative dice="5 2" winner="red" time="2026-03-14T19:00:00Z">
    <ruling>So agreed.</ruling>
    <photo>iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==</photo>
  </initiative>
  <turn number="1" side="red" time="2026-03-14T19:01:00Z">
    <ruling>So agreed.</ruling>
    <photo>iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==</photo>
  </turn>
  <command side="red" formation="first" dice="3 4" points="11" time="2026-03-14T19:02:00Z">
    <ruling>So agreed.</ruling>
    <photo>iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==</photo>
  </command>
  <leader-roll side="red" dice="2" success="true" time="2026-03-14T19:03:00Z">
    <ruling>So agreed.</ruling>
    <photo>iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==</photo>
  </leader-roll>
  <assign unit="able" die="4" time="2026-03-14T19:04:00Z">
    <ruling>So agreed.</ruling>
    <photo>iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==</photo>
  </assign>
  <phase number="1" time="2026-03-14T19:05:00Z">
    <ruling>So agreed.</ruling>
    <photo>iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==</photo>
  </phase>
  <tie-break among="able picket" dice="6 1" time="2026-03-14T19:06:00Z">
    <ruling>So agreed.</ruling>
    <photo>iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==</photo>
  </tie-break>
  <activate counter="able" points-left="5" time="2026-03-14T19:07:00Z">
    <ruling>So agreed.</ruling>
    <photo>iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==</photo>
  </activate>
  <enter counter="from-west" side="red" at="5,200" points-left="4" time="2026-03-14T19:08:00Z">
    <reveal counter="f1" />
    <condition unit="from-west" suppression="1" />
    <ruling>So agreed.</ruling>
    <photo>iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==</photo>
  </enter>
  <move counter="lair" path="220,310 240.5,300" points-left="3" time="2026-03-14T19:09:00Z">
    <reveal counter="lair" extent="type" />
    <condition unit="scout" suppression="2" status="fresh" />
    <ruling>So agreed.</ruling>
    <photo>iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==</photo>
  </move>
  <spot by="chief" target="post" dice="1" points-left="2" time="2026-03-14T19:10:00Z">
    <reveal counter="post" unit="crew" />
    <condition unit="crew" suppression="1" />
    <ruling>So agreed.</ruling>
    <photo>iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==</photo>
  </spot>
  <fire by="able" target="picket" weapon="flame" leader="chief" dice="2 2" reaction="false" firepower="8" shift="-1" points-left="1" time="2026-03-14T19:11:00Z">
    <select among="picket crew" dice="6 1" />
    <reveal counter="f2" extent="full" />
    <condition unit="picket" suppression="6" status="pinned" />
    <ruling>So agreed.</ruling>
    <photo>iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==</photo>
  </fire>
  <artillery side="red" by="guns" spotter="chief" mission="ranging" aim="400,150" dice="6 3 2" scatter="60" error-die="6" error="2" impact="421.65,137.5" facing="90" area-length="60" area-width="40" greatest-error="75" points-left="0" time="2026-03-14T19:12:00Z">
    <attack target="crew" dice="4 5" firepower="2" shift="1" />
    <reveal counter="f3" />
    <condition unit="crew" suppression="9" status="routed" />
    <ruling>So agreed.</ruling>
    <photo>iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==</photo>
  </artillery>
  <artillery by="guns" mission="effect" aim="400,150" scatter="hit" impact="400,150" time="2026-03-14T19:13:00Z">
    <ruling>So agreed.</ruling>
    <photo>iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==</photo>
  </artillery>
  <note side="red">Ranging went well.</note>
  <pass side="red" time="2026-03-14T19:15:00Z">
    <ruling>So agreed.</ruling>
    <photo>iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==</photo>
  </pass>
  <melee attacker="picket" defender="able" dice="2 1 1 5" points-left="2" time="2026-03-14T19:16:00Z">
    <select dice="3" />
    <reveal counter="f4" />
    <condition unit="picket" status="eliminated" />
    <condition unit="able" figures="6" />
    <ruling>So agreed.</ruling>
    <photo>iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==</photo>
  </melee>
  <rally unit="crew" leader="boss" dice="6" points-left="1" time="2026-03-14T19:17:00Z">
    <reveal counter="post" />
    <condition unit="crew" suppression="4" status="pinned" />
    <ruling>So agreed.</ruling>
    <photo>iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==</photo>
  </rally>
  <sniper side="blue" target="chief" dice="2" victim="chief" time="2026-03-14T19:18:00Z">
    <select among="chief able" dice="4 4" />
    <attack target="able" dice="5" />
    <reveal counter="decoy" />
    <condition unit="chief" suppression="6" status="pinned" />
    <ruling>So agreed.</ruling>
    <photo>iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==</photo>
  </sniper>
  <end winner="red" time="2026-03-14T19:19:00Z">
    <score side="red" points="10" objectives="ford" />
    <score side="blue" points="0" />
    <ruling>So agreed.</ruling>
    <photo>iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==</photo>
  </end>
</game>
