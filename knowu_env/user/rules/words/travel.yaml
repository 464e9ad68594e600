commute_mode:
  cues: ["commut\\w+|how ~ (get|travel|go) to (work|the office|campus)|transport(ation)?"]
  aliases: {bicycle: ["bike|cycle"], subway: ["metro|underground"], car: [drive], foot: [walk]}
