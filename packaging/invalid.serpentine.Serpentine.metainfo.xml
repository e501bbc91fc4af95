<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>invalid.serpentine.Serpentine</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Serpentine</name>
  <summary>See why your answer to a board puzzle is wrong</summary>
  <description>
    <p>
      Serpentine plays the snakes-and-ladders and snake puzzles of programming judges step by step,
      so that you can see where your program's answer parts from the right one.
    </p>
    <p>
      It also judges a program, finds a small case that the program fails, writes test sets and
      works out the odds of a board.
    </p>
  </description>
  <launchable type="desktop-id">serpentine.desktop</launchable>
  <provides>
    <binary>serpentine</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
