meters:
  wounds: {name: Wounds, at: play.wounds, highest: wound_boxes, boxes: wound_boxes, about: "term:wounds"}
  frustration: {name: Frustration, at: play.frustration, about: "term:frustration"}
  xp: {name: XP, at: play.xp, boxes: "{numbers.xp_per_advance}", summary: false}
