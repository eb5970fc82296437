<?xml version="1.0" encoding="UTF-8"?>
<!-- The classes of pointclick.tiled-project again, for Tiled 1.8, which reads them from here. -->
<objecttypes>
 <objecttype name="walk" color="#5aff82">
  <property name="when" type="string" default=""/>
  <property name="steps" type="string" default=""/>
 </objecttype>
 <objecttype name="block" color="#ff5a5a">
  <property name="when" type="string" default=""/>
 </objecttype>
 <objecttype name="hotspot" color="#78aabe">
  <property name="name" type="string" default=""/>
  <property name="look" type="string" default=""/>
  <property name="aliases" type="string" default=""/>
  <property name="when" type="string" default=""/>
  <property name="stand" type="object" default="0"/>
  <property name="baseline" type="string" default=""/>
  <property name="tags" type="string" default=""/>
  <property name="click" type="string" default=""/>
  <property name="swaps" type="string" default=""/>
  <property name="follows" type="string" default=""/>
  <property name="turn" type="string" default=""/>
  <property name="path" type="object" default="0"/>
  <property name="turns_with" type="string" default=""/>
 </objecttype>
 <objecttype name="npc" color="#ce8caa">
  <property name="name" type="string" default=""/>
  <property name="look" type="string" default=""/>
  <property name="aliases" type="string" default=""/>
  <property name="when" type="string" default=""/>
  <property name="stand" type="object" default="0"/>
  <property name="talk" type="string" default=""/>
  <property name="facing" type="string" propertytype="facing" default=""/>
  <property name="sprite" type="string" default=""/>
  <property name="baseline" type="string" default=""/>
  <property name="pose" type="string" default=""/>
  <property name="scale" type="string" default=""/>
  <property name="patrol" type="object" default="0"/>
 </objecttype>
 <objecttype name="door" color="#c47850">
  <property name="name" type="string" default=""/>
  <property name="look" type="string" default=""/>
  <property name="aliases" type="string" default=""/>
  <property name="when" type="string" default=""/>
  <property name="stand" type="object" default="0"/>
  <property name="to" type="string" default=""/>
  <property name="direction" type="string" propertytype="direction" default=""/>
  <property name="needs" type="string" default=""/>
  <property name="locked" type="string" default=""/>
  <property name="baseline" type="string" default=""/>
 </objecttype>
 <objecttype name="item" color="#f0c45a">
  <property name="stand" type="object" default="0"/>
  <property name="baseline" type="string" default=""/>
 </objecttype>
 <objecttype name="prop" color="#a0a0a4">
  <property name="when" type="string" default=""/>
  <property name="baseline" type="string" default=""/>
  <property name="follows" type="string" default=""/>
  <property name="turn" type="string" default=""/>
  <property name="path" type="object" default="0"/>
  <property name="turns_with" type="string" default=""/>
 </objecttype>
 <objecttype name="spawn" color="#82dcff">
  <property name="facing" type="string" propertytype="facing" default=""/>
 </objecttype>
 <objecttype name="motes" color="#ffecaa">
  <property name="when" type="string" default=""/>
  <property name="colour" type="color" default=""/>
  <property name="count" type="string" default=""/>
 </objecttype>
 <objecttype name="dial" color="#9682e6">
  <property name="name" type="string" default=""/>
  <property name="look" type="string" default=""/>
  <property name="aliases" type="string" default=""/>
  <property name="when" type="string" default=""/>
  <property name="stand" type="object" default="0"/>
  <property name="sets" type="string" default=""/>
  <property name="changed" type="string" default=""/>
  <property name="start_angle" type="string" default=""/>
  <property name="end_angle" type="string" default=""/>
 </objecttype>
 <objecttype name="slider" color="#82c8b4">
  <property name="name" type="string" default=""/>
  <property name="look" type="string" default=""/>
  <property name="aliases" type="string" default=""/>
  <property name="when" type="string" default=""/>
  <property name="stand" type="object" default="0"/>
  <property name="sets" type="string" default=""/>
  <property name="changed" type="string" default=""/>
  <property name="path" type="object" default="0"/>
 </objecttype>
 <objecttype name="text" color="#f0f0f0">
  <property name="when" type="string" default=""/>
  <property name="baseline" type="string" default=""/>
 </objecttype>
</objecttypes>
