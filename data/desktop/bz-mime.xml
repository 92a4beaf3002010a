<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-bz-arena">
    <comment>bz arena</comment>
    <comment xml:lang="de">bz-Arena</comment>
    <comment xml:lang="es">arena de bz</comment>
    <comment xml:lang="fr">arène de bz</comment>
    <comment xml:lang="pt">arena do bz</comment>
    <comment xml:lang="ja">bz アリーナ</comment>
    <sub-class-of type="text/plain"/>
    <icon name="bz"/>
    <glob pattern="*.arena"/>
    <magic>
      <!-- A byte order mark may come first. -->
      <match type="string" offset="0:3" value="bz-arena "/>
    </magic>
  </mime-type>
</mime-info>
