variable "jobs" {}

resource "google_cloud_scheduler_job" "export" {
  for_each  = var.jobs
  name      = each.key
  schedule  = "0 3 * * *"
  time_zone = each.value.time_zone

  http_target {
    uri = "https://export.example.com/${each.key}"
  }
}
