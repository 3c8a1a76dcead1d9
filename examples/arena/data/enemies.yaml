# Armour is the share of each hit that is lost.
enemies:
  - name: Grunt
    health: 100
    armor: 0
  - name: Heavy
    health: 220
    armor: 0.2
