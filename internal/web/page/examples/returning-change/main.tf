resource "google_cloud_scheduler_job" "export" {
  name             = "export"
  schedule         = "0 3 * * *"
  attempt_deadline = "5m"

  http_target {
    uri = "https://export.example.com/orders"
  }
}
