<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.bz.bz</id>
  <!-- AppStream demands this. It covers this file alone, and says nothing of bz. -->
  <metadata_license>CC0-1.0</metadata_license>
  <name>bz</name>
  <summary>Fight in tanks across the LAN, or alone against robots</summary>
  <summary xml:lang="de">Mit Panzern im LAN kämpfen, oder allein gegen Roboter</summary>
  <summary xml:lang="es">Combate con tanques en la LAN, o en solitario contra robots</summary>
  <summary xml:lang="fr">Combattre en char sur le LAN, ou en solo contre des robots</summary>
  <summary xml:lang="pt">Lute com tanques na LAN, ou sozinho contra robôs</summary>
  <summary xml:lang="ja">LAN で、またはひとりでロボットと、戦車で戦う</summary>
  <description>
    <p>
      A 3D tank arena for a room of people, with no server: players on one network find each other,
      and the match goes on whoever leaves. It is a new making of the game that Chris Fouts of
      Silicon Graphics wrote for IRIX.
    </p>
    <ul>
      <li>Fight with missiles, guided missiles and mines, alone or in teams for the flags</li>
      <li>Invite guests by a link: they need only a browser</li>
      <li>Play ten levels against robots, with an easy game for children</li>
      <li>Draw arenas, and record and replay matches</li>
    </ul>
  </description>
  <launchable type="desktop-id">bz.desktop</launchable>
  <provides>
    <binary>bz</binary>
    <binary>bzgate</binary>
    <binary>bzlogo</binary>
    <binary>bzrobot</binary>
    <binary>bzwho</binary>
    <mediatype>text/x-bz-arena</mediatype>
    <mediatype>x-scheme-handler/bz</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
    <content_attribute id="social-chat">intense</content_attribute>
  </content_rating>
</component>
