provider "google" {
  project = "orchard-test"
}

resource "google_container_node_pool" "gpu" {
  name       = "gpu"
  cluster    = "projects/orchard-test/locations/us-east1-b/clusters/batch"
  node_count = 2
  node_config {
    machine_type = "g2-standard-8"
  }
  timeouts { create = "25s" }
}

resource "google_container_node_pool" "general" {
  name       = "general"
  cluster    = "projects/orchard-test/locations/us-east1-b/clusters/batch"
  node_count = 2
  node_config {
    machine_type = "e2-standard-4"
  }
}
