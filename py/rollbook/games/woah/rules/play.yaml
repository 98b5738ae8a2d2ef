meters:
  hit-boxes:
    name: Hit boxes full
    at: full_boxes
    highest: hit_boxes
    boxes: hit_boxes
    most: "{numbers.hit_boxes_most}"
    printed: Hit boxes
    about: "term:hit-box"
