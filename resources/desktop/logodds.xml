<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-logodds-study">
    <comment>LogOdds study</comment>
    <comment xml:lang="de">LogOdds-Studie</comment>
    <comment xml:lang="zh_CN">LogOdds 研究</comment>
    <sub-class-of type="application/json"/>
    <icon name="logodds"/>
    <glob pattern="*.logodds"/>
  </mime-type>
</mime-info>
