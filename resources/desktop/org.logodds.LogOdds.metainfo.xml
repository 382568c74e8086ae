<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.logodds.LogOdds</id>
  <name>LogOdds</name>
  <summary>Derive, compare and benchmark substitution matrices</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      LogOdds derives BLOSUM, RBLOSUM, CorBLOSUM and PFASUM matrices from alignments at any clustering
      threshold, compares matrices in heatmaps, and measures which one finds more homologs and gives better
      multiple alignments. Everything that it computes is also a command.
    </p>
  </description>
  <launchable type="desktop-id">logodds.desktop</launchable>
  <provides>
    <binary>logodds</binary>
    <binary>logodds-cli</binary>
    <mediatype>application/x-logodds-study</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
