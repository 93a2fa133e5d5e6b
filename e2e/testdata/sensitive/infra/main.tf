# Terraform hides each value that begins with "planted", and nothing else says
# that it is a secret. Two resources fail, among others that succeed.
provider "google" {
  project = "orchard-test"
  region  = "europe-west1"
}

variable "pager" { sensitive = true }
variable "seats" { sensitive = true }
variable "owner" { sensitive = true }
variable "ledger" {}

variable "fallback" {
  sensitive = true
  default   = "planteddefault"
}

resource "google_monitoring_notification_channel" "pager" {
  count        = 4
  display_name = "pager ${count.index}"
  type         = "webhook_tokenauth"
  labels       = { url = var.pager }
}

resource "google_pubsub_topic" "harvest" {
  name   = "harvest"
  labels = { owner = var.owner, crop = "pears" }
}

resource "random_password" "salt" {
  length  = 20
  special = false
}

module "ledger" {
  source = "./ledger"
  login  = var.ledger
}

resource "google_cloud_run_v2_job" "press" {
  name     = "press"
  location = "europe-west1"
  template {
    template {
      containers {
        image = "gcr.io/orchard-test/press"
        args = [
          "--quietly",
          "--seats=${var.seats.north[0]}",
          var.fallback,
          module.ledger.url,
          sensitive("plantedliteral"),
          "planted${md5(var.owner)}",
          "--salt=planted${random_password.salt.result}",
        ]
      }
    }
  }
}
