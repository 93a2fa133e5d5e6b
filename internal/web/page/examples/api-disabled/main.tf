provider "google" {
  project = "shop-dev"
  region  = "europe-west1"
}

resource "google_pubsub_topic" "orders" {
  name = "orders"
}
