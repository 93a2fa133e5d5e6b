provider "google" {
  project = "orchard-test"
  region  = "us-east1"

  batching {
    send_after = "10ms"
  }
}

# Google refuses these as they are written.

resource "google_redis_instance" "cache" {
  name               = "cache"
  memory_size_gb     = 1
  authorized_network = "projects/orchard-net/global/networks/shared"
}

resource "google_compute_backend_service" "web" {
  name        = "web"
  timeout_sec = 300
}

resource "google_cloud_scheduler_job" "nightly" {
  name     = "nightly"
  schedule = "0 3 * * *"

  pubsub_target {
    topic_name = "projects/orchard-test/topics/orders"
    data       = "eA=="
  }
}

# This is created, but joins no fleet.

resource "google_container_cluster" "edge" {
  name               = "edge"
  project            = "orchard-test"
  location           = "us-east1-b"
  initial_node_count = 1

  fleet {}
}

# These exist already.

resource "google_pubsub_topic" "events" {
  for_each = toset(["orders", "refunds"])
  name     = each.key
}

resource "google_compute_ssl_policy" "edge" {
  name = "edge"
}

resource "google_artifact_registry_repository" "images" {
  repository_id = "images"
  location      = "us-east1"
  format        = "DOCKER"
}

resource "google_bigquery_dataset" "sales" {
  dataset_id = "sales"
}
