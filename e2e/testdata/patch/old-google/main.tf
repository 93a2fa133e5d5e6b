provider "google" {
  project = "orchard-test"
  region  = "us-east1"
}

resource "google_container_cluster" "batch" {
  name               = "batch"
  location           = "us-east1-b"
  initial_node_count = 1

  node_config {
    disk_size_gb = 200
  }

  node_pool_defaults {
    node_config_defaults {
      logging_variant = "MAX_THROUGHPUT"
    }
  }
}

resource "google_container_node_pool" "spare" {
  name     = "spare"
  location = "us-east1-b"
  cluster  = google_container_cluster.batch.name

  node_config {
    disk_size_gb = 100
  }
}

resource "google_container_cluster" "shop" {
  name     = "shop"
  location = "us-east1-b"

  node_pool {
    name = "web"
    node_config {
      disk_size_gb = 50
    }
  }

  node_pool {
    name = "jobs"
    node_config {
      disk_size_gb = 100
    }
  }

  node_pool_defaults {
    node_config_defaults {
      logging_variant = "MAX_THROUGHPUT"
    }
  }
}

resource "google_container_cluster" "dense" {
  name                      = "dense"
  location                  = "us-east1-b"
  initial_node_count        = 1
  default_max_pods_per_node = 64
}
