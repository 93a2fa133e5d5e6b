variable "namespace" {}

resource "kubernetes_deployment_v1" "report" {
  metadata {
    namespace = var.namespace
    name      = "report"
  }
  spec {
    selector { match_labels = { app = "report" } }
    template {
      metadata { labels = { app = "report" } }
      spec {
        container {
          name  = "main"
          image = "registry.test/shop/report:1.4"
          resources {
            requests = { cpu = "1500m" }
          }
          env_from {
            secret_ref { name = "report-login" }
          }
        }
      }
    }
  }
  timeouts { create = "3m" }
}

# It keeps the apply going until the test has seen what it waits for.
resource "terraform_data" "gate" {
  provisioner "local-exec" {
    command = "until [ -e open ]; do sleep 0.2; done"
  }
}
