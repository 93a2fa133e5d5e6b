jobs = {
  orders = { time_zone = "Europe/Lisbon" }
  stock  = { time_zone = "Europe/Lisbon" }
  audit  = { time_zone = "Europe/Porto" }
}
