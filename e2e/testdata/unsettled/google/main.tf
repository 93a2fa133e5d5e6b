provider "google" {
  project = "orchard-test"
  region  = "us-east1"
}

variable "time_zone" {
  type = string
}

resource "google_pubsub_subscription" "picks" {
  name                 = "picks"
  topic                = "projects/orchard-test/topics/harvest"
  ack_deadline_seconds = 15
  filter               = "attributes.fruit=\"pear\"" # pears only
}

resource "google_cloud_scheduler_job" "count" {
  name        = "count"
  schedule    = "30 5 * * *"
  time_zone   = var.time_zone
  description = "counts the crates"

  pubsub_target {
    topic_name = "projects/orchard-test/topics/harvest"
    data       = "Y291bnQ="
  }
}

resource "google_compute_health_check" "shop" {
  name               = "shop"
  check_interval_sec = 20

  tcp_health_check {
    port = 80
  }
}

# The provider accepts what the server makes of these two.

resource "google_compute_firewall" "shop" {
  name          = "shop"
  network       = "projects/orchard-test/global/networks/default"
  source_ranges = ["10.1.0.0/24"]

  allow {
    protocol = "TCP"
  }
}

resource "google_compute_global_forwarding_rule" "shop" {
  name       = "shop"
  port_range = "443"
  target     = "projects/orchard-test/global/targetHttpsProxies/shop"
}
