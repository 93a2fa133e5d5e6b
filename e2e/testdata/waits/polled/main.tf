variable "namespace" {}
variable "retired" { default = false }

# The namespace has a quota of one CPU.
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
        }
      }
    }
  }
  timeouts { create = "25s" }
}

resource "kubernetes_deployment_v1" "cart" {
  metadata {
    namespace = var.namespace
    name      = "cart"
  }
  spec {
    selector { match_labels = { app = "cart" } }
    template {
      metadata { labels = { app = "cart" } }
      spec {
        container {
          name  = "main"
          image = "registry.test/shop/cart:missing"
          resources {
            requests = { cpu = "10m" }
          }
        }
      }
    }
  }
  timeouts { create = "25s" }
}

resource "kubernetes_deployment_v1" "web" {
  metadata {
    namespace = var.namespace
    name      = "web"
  }
  spec {
    selector { match_labels = { app = "web" } }
    template {
      metadata { labels = { app = "web" } }
      spec {
        container {
          name  = "main"
          image = "registry.test/shop/web:1.4"
          resources {
            requests = { cpu = "10m" }
          }
        }
      }
    }
  }
  timeouts { create = "3m" }
}

resource "kubernetes_deployment_v1" "archive" {
  metadata {
    namespace = var.namespace
    name      = "archive"
  }
  spec {
    selector { match_labels = { app = "archive" } }
    template {
      metadata { labels = { app = "archive" } }
      spec {
        container {
          name  = "main"
          image = "registry.test/shop/archive:slow-10"
          resources {
            requests = { cpu = "10m" }
          }
        }
      }
    }
  }
  timeouts { create = "3m" }
}

resource "kubernetes_job_v1" "migrate" {
  metadata {
    namespace = var.namespace
    name      = "migrate"
  }
  spec {
    backoff_limit = 0
    template {
      metadata {}
      spec {
        restart_policy = "Never"
        container {
          name  = "main"
          image = "registry.test/shop/migrate:exit-4"
          resources {
            requests = { cpu = "10m" }
          }
        }
      }
    }
  }
  timeouts { create = "25s" }
}

resource "kubernetes_namespace_v1" "old" {
  count = var.retired ? 0 : 1
  metadata { name = "${var.namespace}-old" }
  timeouts { delete = "25s" }
}

resource "kubernetes_manifest" "kiln" {
  manifest = {
    apiVersion = "pottery.test/v1"
    kind       = "Kiln"
    metadata   = { namespace = var.namespace, name = "bisque" }
    spec       = { fuel = "peat" }
  }
  wait {
    condition {
      type   = "Ready"
      status = "True"
    }
  }
  timeouts { create = "25s" }
}
