page: equipment
source: reference

weapons:
  ak-47: {name: AK-47, detail: 7.62mm assault rifle, says: [7.62mm assault rifle], group: firearm, skill: rifles, damage: 2d6+2, types: [ballistic], range: 14, size: medium, traits: [auto], cost: 500, weight: 10, rulings: [weapon-skills]}
  barrett-light-fifty: {name: Barrett Light Fifty, detail: .50 sniper rifle, says: [.50 sniper rifle], group: firearm, skill: rifles, damage: 4d6, types: [ballistic], range: 24, size: medium, cost: 3500, weight: 35, rulings: [weapon-skills]}
  benelli-121-m1: {name: Benelli 121 M1, detail: 12-gauge shotgun, says: [12-gauge shotgun], group: firearm, skill: rifles, damage: 2d6+2, types: [ballistic], range: 8, size: medium, cost: 900, weight: 8, rulings: [weapon-skills]}
  beretta-92f: {name: Beretta 92F, detail: 9mm autoloader, says: [9mm autoloader], group: firearm, skill: pistols, damage: 2d6, types: [ballistic], range: 8, size: small, traits: [sidearm, auto], cost: 650, weight: 3, rulings: [weapon-skills]}
  beretta-93r: {name: Beretta 93R, detail: 9mm machine pistol, says: [9mm machine pistol], group: firearm, skill: pistols, damage: 2d6, types: [ballistic], range: 6, size: small, traits: [sidearm], cost: 1200, weight: 3, rulings: [weapon-skills]}
  beretta-m3p: {name: Beretta M3P, detail: 12-gauge shotgun, says: [12-gauge shotgun], group: firearm, skill: rifles, damage: 2d6+2, types: [ballistic], range: 6, size: medium, cost: 650, weight: 9, rulings: [weapon-skills]}
  browning-bps: {name: Browning BPS, detail: 10-gauge shotgun, says: [10-gauge shotgun], group: firearm, skill: rifles, damage: 3d6+2, types: [ballistic], range: 6, size: medium, cost: 650, weight: 11, rulings: [weapon-skills]}
  colt-double-eagle: {name: Colt Double Eagle, detail: 10mm autoloader, says: [10mm autoloader], group: firearm, skill: pistols, damage: 2d6, types: [ballistic], range: 6, size: small, traits: [sidearm], cost: 650, weight: 3, rulings: [weapon-skills]}
  colt-m1911: {name: Colt M1911, detail: .45 autoloader, says: [.45 autoloader], group: firearm, skill: pistols, damage: 2d6, types: [ballistic], range: 6, size: small, traits: [sidearm], cost: 500, weight: 3, rulings: [weapon-skills]}
  colt-python: {name: Colt Python, detail: .357 revolver, says: [.357 revolver], group: firearm, skill: pistols, damage: 2d6, types: [ballistic], range: 8, size: small, traits: [sidearm], cost: 500, weight: 3, rulings: [weapon-skills]}
  derringer: {name: Derringer, detail: .45, says: [.45], group: firearm, skill: pistols, damage: 2d6, types: [ballistic], range: 2, size: small, traits: [sidearm], cost: 350, weight: 1, rulings: [weapon-skills]}
  desert-eagle: {name: Desert Eagle, detail: .50AE autoloader, says: [.50AE autoloader], group: firearm, skill: pistols, damage: 2d6+2, types: [ballistic], range: 8, size: small, traits: [sidearm], cost: 1200, weight: 4, rulings: [weapon-skills]}
  falcon-45: {name: Falcon .45, group: firearm, skill: pistols, damage: 2d6, types: [ballistic], range: 8, size: small, traits: [sidearm], cost: 1200, weight: 3, rulings: [weapon-skills]}
  glock-17: {name: Glock 17, detail: 9mm autoloader, says: [9mm autoloader], group: firearm, skill: pistols, damage: 2d6, types: [ballistic], range: 6, size: small, traits: [sidearm], cost: 1200, weight: 2, rulings: [weapon-skills]}
  glock-20: {name: Glock 20, detail: 10mm autoloader, says: [10mm autoloader], group: firearm, skill: pistols, damage: 2d6, types: [ballistic], range: 8, size: small, traits: [sidearm], cost: 1200, weight: 3, rulings: [weapon-skills]}
  hk-g3: {name: HK G3, detail: 7.62mm assault rifle, says: [7.62mm assault rifle], group: firearm, skill: rifles, damage: 3d6+2, types: [ballistic], range: 18, size: medium, traits: [auto], cost: 1500, weight: 11, rulings: [weapon-skills]}
  hk-mp5: {name: HK MP5, detail: 9mm submachine gun, says: [9mm submachine gun], group: firearm, skill: rifles, damage: 2d6, types: [ballistic], range: 10, size: medium, traits: [auto], cost: 2000, weight: 7, rulings: [weapon-skills]}
  hk-mp5k: {name: HK MP5K, detail: 9mm submachine gun, says: [9mm submachine gun], group: firearm, skill: rifles, damage: 2d6, types: [ballistic], range: 9, size: medium, traits: [auto], cost: 1500, weight: 5, rulings: [weapon-skills]}
  hk-psg1: {name: HK PSG1, detail: 7.62mm sniper rifle, says: [7.62mm sniper rifle], group: firearm, skill: rifles, damage: 3d6+2, types: [ballistic], range: 18, size: medium, cost: 3500, weight: 16, rulings: [weapon-skills]}
  m-60: {name: M-60, detail: medium machine gun, says: [medium machine gun], group: firearm, skill: heavy-weapons, damage: 3d6+2, types: [ballistic], range: 20, size: medium, traits: [auto], cost: 2750, weight: 22, rulings: [weapon-skills]}
  m16a2: {name: M16A2, detail: 5.56mm assault rifle, says: [5.56mm assault rifle], group: firearm, skill: rifles, damage: 2d6, types: [ballistic], range: 16, size: medium, traits: [auto], cost: 650, weight: 8, rulings: [weapon-skills]}
  m2hb-browning: {name: M2HB Browning, detail: heavy machine gun, says: [heavy machine gun], group: firearm, skill: heavy-weapons, damage: 3d6, types: [ballistic], range: 22, size: large, traits: [heavy], cost: 3500, weight: 75, rulings: [weapon-skills]}
  m4-carbine: {name: M4 Carbine, detail: 5.56mm assault rifle, says: [5.56mm assault rifle], group: firearm, skill: rifles, damage: 2d6, types: [ballistic], range: 12, size: medium, traits: [auto], cost: 650, weight: 7, rulings: [weapon-skills]}
  m72a3-law: {name: M72A3 LAW, detail: rocket launcher, says: [rocket launcher], group: firearm, skill: heavy-weapons, damage: 5d6, types: [heat], range: 30, size: large, traits: [heavy], cost: 500, weight: 5, rulings: [weapon-skills]}
  m79: {name: M79, detail: grenade launcher, says: [grenade launcher], group: firearm, skill: heavy-weapons, types: [heat], range: 14, size: large, traits: [heavy], cost: 350, weight: 7, rulings: [weapon-skills, missing-arms]}
  mac-ingram-m10: {name: MAC Ingram M10, detail: .45 machine pistol, says: [.45 machine pistol], group: firearm, skill: pistols, damage: 2d6, types: [ballistic], range: 8, size: small, traits: [sidearm, auto], cost: 500, weight: 6, rulings: [weapon-skills]}
  mini-grenade-launcher: {name: Mini-grenade launcher, group: firearm, skill: heavy-weapons, types: [heat], range: 14, size: large, cost: 2000, weight: 4, rulings: [weapon-skills, missing-arms]}
  mini-rocket-launcher: {name: Mini-rocket launcher, group: firearm, skill: heavy-weapons, types: [heat], range: 30, size: large, cost: 5000, weight: 5, rulings: [weapon-skills, missing-arms]}
  mossberg: {name: Mossberg, detail: 12-gauge shotgun, says: [12-gauge shotgun], group: firearm, skill: rifles, damage: 2d6+2, types: [ballistic], range: 6, size: medium, cost: 500, weight: 7, rulings: [weapon-skills]}
  oicw-assault-rifle: {name: OICW assault rifle, group: firearm, skill: rifles, damage: 2d6+2, types: [ballistic], range: 14, size: large, traits: [auto], cost: 12000, weight: 18, rulings: [weapon-skills]}
  pathfinder: {name: Pathfinder, detail: .22 revolver, says: [.22 revolver], group: firearm, skill: pistols, damage: 2d6, types: [ballistic], range: 4, size: small, traits: [sidearm], cost: 350, weight: 1, rulings: [weapon-skills]}
  remington-700: {name: Remington 700, detail: 7.62mm hunting rifle, says: [7.62mm hunting rifle], group: firearm, skill: rifles, damage: 3d6+2, types: [ballistic], range: 16, size: medium, cost: 900, weight: 8, rulings: [weapon-skills]}
  ruger-service-six: {name: Ruger Service-Six, detail: .38S revolver, says: [.38S revolver], group: firearm, skill: pistols, damage: 2d6, types: [ballistic], range: 6, size: small, traits: [sidearm], cost: 350, weight: 2, rulings: [weapon-skills]}
  sw-m29: {name: "S&W M29", detail: .44 magnum revolver, says: [.44 magnum revolver], group: firearm, skill: pistols, damage: 2d6+2, types: [ballistic], range: 6, size: small, traits: [sidearm], cost: 500, weight: 3, rulings: [weapon-skills]}
  sawed-off-shotgun: {name: Sawed-off shotgun, detail: 12-gauge, says: [12-gauge], group: firearm, skill: rifles, damage: 2d6+2, types: [ballistic], range: 2, size: medium, cost: 500, weight: 4, rulings: [weapon-skills]}
  sites-m9: {name: SITES M9, detail: 9mm autoloader, says: [9mm autoloader], group: firearm, skill: pistols, damage: 2d6, types: [ballistic], range: 6, size: small, traits: [sidearm], cost: 500, weight: 2, rulings: [weapon-skills]}
  skorpion: {name: Skorpion, detail: .32 machine pistol, says: [.32 machine pistol], group: firearm, skill: pistols, damage: 2d6+1, types: [ballistic], range: 8, size: small, traits: [sidearm, auto], cost: 900, weight: 4, rulings: [weapon-skills]}
  steyr-aug: {name: Steyr AUG, detail: 5.56mm assault rifle, says: [5.56mm assault rifle], group: firearm, skill: rifles, damage: 2d6+2, types: [ballistic], range: 16, size: medium, traits: [auto], cost: 1500, weight: 9, rulings: [weapon-skills]}
  tamil-sniper-rifle: {name: TaMil sniper rifle, group: firearm, skill: rifles, damage: 3d6+2, types: [ballistic], range: 24, size: large, cost: 2750, weight: 14, rulings: [weapon-skills]}
  tec-9: {name: TEC-9, detail: 9mm machine pistol, says: [9mm machine pistol], group: firearm, skill: pistols, damage: 2d6, types: [ballistic], range: 8, size: small, traits: [sidearm, auto], cost: 350, weight: 4, rulings: [weapon-skills]}
  twin-thunder-machine-gun: {name: Twin thunder machine gun, group: firearm, skill: heavy-weapons, damage: 3d6+2, types: [ballistic], range: 20, size: enormous, traits: [auto], cost: 3500, weight: 42, rulings: [weapon-skills]}
  uzi: {name: Uzi, detail: 9mm submachine gun, says: [9mm submachine gun], group: firearm, skill: rifles, damage: 2d6, types: [ballistic], range: 8, size: medium, traits: [auto], cost: 1200, weight: 8, rulings: [weapon-skills]}
  walther-ppk: {name: Walther PPK, detail: .32 autoloader, says: [.32 autoloader], group: firearm, skill: pistols, damage: 2d6, types: [ballistic], range: 6, size: small, traits: [sidearm], cost: 500, weight: 1, rulings: [weapon-skills]}
  winchester-94: {name: Winchester 94, detail: .444 hunting rifle, says: [.444 hunting rifle], group: firearm, skill: rifles, damage: 3d6+2, types: [ballistic], range: 18, size: medium, cost: 500, weight: 7, rulings: [weapon-skills]}
  battleaxe: {name: Battleaxe, group: melee, skill: axes, damage: 3d6, types: [slashing], size: medium, cost: 10, weight: 6, rulings: [weapon-skills]}
  handaxe: {name: Handaxe, group: melee, skill: axes, damage: 2d6, types: [slashing], range: 2, size: small, traits: [thrown], cost: 6, weight: 3, rulings: [weapon-skills]}
  club: {name: Club, group: melee, skill: clubs, damage: 2d6, types: [blunt], size: medium, cost: 1, weight: 3, rulings: [weapon-skills]}
  light-hammer: {name: Light hammer, group: melee, skill: hammers, damage: 2d6, types: [blunt], size: small, cost: 1, weight: 2, rulings: [weapon-skills]}
  warhammer: {name: Warhammer, group: melee, skill: hammers, damage: 3d6, types: [blunt], size: medium, cost: 12, weight: 5, rulings: [weapon-skills]}
  knife: {name: Knife, detail: or dagger, says: [or dagger], group: melee, skill: knives, damage: 2d6, types: [piercing], range: 2, size: tiny, traits: [thrown], cost: 2, weight: 1, rulings: [weapon-skills]}
  expandable-quarterstaff: {name: Expandable quarterstaff, group: melee, skill: staves, damage: 2d6, types: [blunt], size: large, cost: 50, weight: 4, rulings: [weapon-skills]}
  sap: {name: Sap, group: melee, skill: clubs, damage: 2d6, types: [blunt], size: small, traits: [stunning], cost: 1, weight: 2, rulings: [weapon-skills]}
  spear: {name: Spear, group: melee, skill: spears, damage: 3d6, types: [piercing], range: 2, size: large, traits: [thrown], cost: 3, weight: 6, rulings: [weapon-skills]}
  rapier: {name: Rapier, group: melee, skill: swords, damage: 2d6, types: [piercing], size: medium, cost: 20, weight: 2, rulings: [weapon-skills]}
  scimitar: {name: Scimitar, group: melee, skill: swords, damage: 2d6, types: [piercing], size: medium, cost: 15, weight: 4, rulings: [weapon-skills]}
  shortsword: {name: Shortsword, group: melee, skill: swords, damage: 2d6, types: [piercing], size: small, cost: 10, weight: 2, rulings: [weapon-skills]}
  longsword: {name: Longsword, group: melee, skill: swords, damage: 3d6, types: [slashing], size: medium, cost: 15, weight: 4, rulings: [weapon-skills]}
  two-bladed-sword: {name: Two-bladed sword, group: melee, skill: swords, damage: 2d6, types: [slashing], size: large, traits: [double], cost: 100, weight: 10, rulings: [weapon-skills]}
  two-handed-sword: {name: Two-handed sword, group: melee, skill: swords, damage: 4d6, types: [slashing], size: large, cost: 25, weight: 7, rulings: [weapon-skills]}
  trident: {name: Trident, group: melee, skill: polearms, damage: 3d6, types: [piercing], size: large, traits: [reach], cost: 15, weight: 4, rulings: [weapon-skills]}
  whip: {name: Whip, group: melee, skill: whips, damage: 2d6, types: [slashing], size: medium, traits: [reach], cost: 12, weight: 2, rulings: [weapon-skills]}
  butterfly-sword: {name: Butterfly sword, group: eastern, skill: swords, damage: 2d6, types: [blunt, slashing], size: medium, melee_defense: 1, cost: 20, weight: 1, rulings: [weapon-skills]}
  gunbai: {name: Gunbai, detail: war fan, says: [war fan], group: eastern, skill: martial-arts, damage: 2d6, types: [slashing], size: small, traits: [shield], cost: 5, rulings: [weapon-skills]}
  hanbo: {name: Hanbō, detail: short staff, says: [short staff], group: eastern, skill: staves, damage: 1d6+4, types: [blunt], size: small, cost: 1, weight: 1, rulings: [weapon-skills]}
  hu-cha: {name: Hu cha, detail: tiger fork, says: [tiger fork], group: eastern, skill: polearms, damage: 3d6, types: [piercing], size: large, traits: [reach], cost: 5, weight: 8, rulings: [weapon-skills]}
  jo: {name: Jō, detail: staff, says: [staff], group: eastern, skill: staves, damage: 2d6, types: [blunt], size: medium, cost: 1, weight: 2, rulings: [weapon-skills]}
  sai: {name: Sai, detail: or jutte, says: [or jutte], group: eastern, skill: martial-arts, damage: 2d6, types: [blunt], size: small, traits: [disarming, shield], cost: 8, weight: 1, rulings: [weapon-skills]}
  kama: {name: Kama, detail: sickle, says: [sickle], group: eastern, skill: martial-arts, damage: 3d6, types: [slashing], size: medium, cost: 4, weight: 2, rulings: [weapon-skills]}
  double-chained-kama: {name: Double-chained kama, group: eastern, skill: martial-arts, damage: 2d6+2, types: [slashing], size: large, traits: [double, reach], cost: 8, weight: 6, rulings: [weapon-skills]}
  katana: {name: Katana, group: eastern, skill: swords, damage: 3d6+2, types: [slashing], size: medium, cost: 50, weight: 6, rulings: [weapon-skills]}
  kusarigama: {name: Kusarigama, detail: sickle and chain, says: [sickle and chain], group: eastern, skill: martial-arts, damage: 2d6+2, types: [blunt], size: large, traits: [reach, trapping], cost: 12, weight: 3, rulings: [weapon-skills]}
  kyoketsu-shoge: {name: Kyoketsu-shoge, detail: blade and cord, says: [blade and cord], group: eastern, skill: martial-arts, damage: 2d6, types: [slashing], size: small, traits: [reach, trapping], cost: 6, weight: 1, rulings: [weapon-skills]}
  nagamaki: {name: Nagamaki, group: eastern, skill: swords, damage: 3d6+2, types: [slashing], size: large, traits: [reach], cost: 75, weight: 7, rulings: [weapon-skills]}
  naginata: {name: Naginata, group: eastern, skill: polearms, damage: 3d6, types: [slashing], size: large, traits: [reach], cost: 35, weight: 9, rulings: [weapon-skills]}
  niuweidao: {name: Niuweidao, detail: Chinese broadsword, says: [Chinese broadsword], group: eastern, skill: swords, damage: 3d6, types: [slashing], size: large, traits: [heavy], cost: 15, weight: 4, rulings: [weapon-skills]}
  nodachi: {name: Nodachi, detail: great sword, says: [great sword], group: eastern, skill: swords, damage: 3d6+4, types: [piercing], size: large, cost: 60, weight: 8, rulings: [weapon-skills]}
  nunchaku: {name: Nunchaku, says: [nunchucks], group: eastern, skill: martial-arts, damage: 2d6, types: [blunt], size: medium, traits: [bypass], cost: 4, weight: 2, rulings: [weapon-skills]}
  rokushakubo: {name: Rokushakubō, detail: bō staff, says: [bō staff], group: eastern, skill: staves, damage: 2d6+2, types: [blunt], size: large, traits: [double, reach], cost: 1, weight: 3, rulings: [weapon-skills]}
  sansetsukon: {name: Sansetsukon, detail: three-piece staff, says: [three-piece staff], group: eastern, skill: staves, damage: 3d6, types: [blunt], size: large, traits: [bypass], cost: 8, weight: 3, rulings: [weapon-skills]}
  shang-gou: {name: Shang gou, detail: hook sword, says: [hook sword], group: eastern, skill: swords, damage: 2d6, types: [slashing], size: small, traits: [disarming], cost: 6, weight: 1, rulings: [weapon-skills]}
  sibat: {name: Sibat, detail: spear, says: [spear], group: eastern, skill: spears, damage: 2d6+1, types: [slashing], range: 2, size: small, traits: [thrown], cost: 2, weight: 2, rulings: [weapon-skills]}
  tekko-kagi: {name: Tekko-kagi, detail: iron claw, says: [iron claw], group: eastern, skill: martial-arts, types: [slashing], size: small, cost: 2, weight: 1, rulings: [weapon-skills, missing-arms]}
  tetsubo: {name: Tetsubo, detail: war club, says: [war club], group: eastern, skill: clubs, damage: 2d6+4, types: [blunt], size: medium, traits: [heavy], cost: 20, weight: 10, rulings: [weapon-skills]}
  tonfa: {name: Tonfa, group: eastern, skill: clubs, damage: 2d6, types: [blunt], size: small, traits: [shield], cost: 1, weight: 1, rulings: [weapon-skills]}
  urumi: {name: Urumi, detail: curling blade, says: [curling blade], group: eastern, skill: swords, damage: 3d6, types: [slashing], size: medium, traits: [bypass, reach], cost: 30, weight: 6, rulings: [weapon-skills]}
  wakizashi: {name: Wakizashi, detail: side-sword, says: [side-sword], group: eastern, skill: swords, damage: 2d6+1, types: [piercing], size: small, traits: [close-quarters], cost: 35, weight: 2, rulings: [weapon-skills]}
  nine-section-whip: {name: Nine-section whip, detail: steel, says: [steel], group: eastern, skill: whips, damage: 2d6+2, types: [blunt], size: large, traits: [shield, trapping], cost: 8, weight: 3, rulings: [weapon-skills]}

armour:
  synthetic-weave: {name: Synthetic weave, detail: very hard to spot, soak: 2, bulk: light, vulnerable: blunt, cost: 30, weight: 5}
  padded-armour: {name: Padded armour, soak: 3, bulk: light, cost: 20, weight: 10}
  mesh-lining: {name: Mesh lining, soak: 4, bulk: light, vulnerable: blunt, cost: 50, weight: 8}
  leathers: {name: Leathers, soak: 4, bulk: light, cost: 35, weight: 15}
  kevlar-vest: {name: Kevlar vest, says: [bulletproof vest], soak: 5, bulk: light, cost: 100, weight: 30}
  long-kevlar-coat: {name: Long Kevlar coat, soak: 6, defense: -2, bulk: medium, vulnerable: piercing, cost: 200, weight: 50}
  environmental-suit: {name: Environmental suit, soak: 4, defense: -2, bulk: medium, cost: 500, weight: 40}
  riot-armour: {name: Riot armour, soak: 6, defense: -2, bulk: medium, cost: 1000, weight: 50}
