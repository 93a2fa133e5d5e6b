provider "google" {
  project = "orchard-test"
  region  = "us-east1"
}

# One name in three projects. Each key is part of another instance's project.
resource "google_compute_address" "edge" {
  for_each = { north = "orchard-south", south = "orchard-west", west = "orchard-north" }
  name     = "edge"
  project  = each.value
}

# Each name begins the next.
resource "google_pubsub_topic" "picked" {
  count = 3
  name  = "picked-${substr("777", 0, count.index + 1)}"
}
