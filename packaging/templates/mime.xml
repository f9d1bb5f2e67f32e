<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="@MIME_TYPE@">
    <comment>Hearts game</comment>
    <comment xml:lang="de">Hearts-Partie</comment>
    <comment xml:lang="es">Partida de Hearts</comment>
    <comment xml:lang="fr">Partie de Hearts</comment>
    <sub-class-of type="application/json"/>
    <icon name="hearts-qt"/>
    <glob pattern="*.hearts"/>
  </mime-type>
</mime-info>
