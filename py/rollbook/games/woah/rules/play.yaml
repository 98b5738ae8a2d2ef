meters:
  hit-boxes:
    name: Hit boxes full
    at: full_boxes
    highest: hit_boxes
    boxes: hit_boxes
    printed: Hit boxes
    about: "term:hit-box"
