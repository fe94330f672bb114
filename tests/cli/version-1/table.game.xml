<?xml version="1.0" encoding="UTF-8"?>
<game version="1" scenario="inches.scenario.xml" entry="typed"/>
