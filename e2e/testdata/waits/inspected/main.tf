variable "namespace" {}
variable "licence" {}

locals {
  apps = {
    cart    = { tag = "missing", replicas = 3 }
    billing = { tag = "denied" }
    search  = { tag = "1.4", cpu = "64" }
    ledger  = { tag = "exit-3", replicas = 2 }
    index   = { tag = "oom" }
    gateway = { tag = "unready-404" }
    catalog = { tag = "unready-503" }
    mailer  = { tag = "unhealthy" }
    web     = { tag = "1.4", timeout = "3m" }
    archive = { tag = "slow-15", timeout = "3m" }
  }
}

resource "kubernetes_deployment_v1" "app" {
  for_each = local.apps
  metadata {
    namespace = var.namespace
    name      = each.key
  }
  spec {
    replicas = try(each.value.replicas, 1)
    selector { match_labels = { app = each.key } }
    template {
      metadata { labels = { app = each.key } }
      spec {
        container {
          name  = "main"
          image = "registry.test/shop/${each.key}:${each.value.tag}"
          env {
            name  = "LICENCE"
            value = var.licence
          }
          resources {
            requests = { cpu = try(each.value.cpu, "10m") }
            limits   = { memory = "96Mi" }
          }
          readiness_probe {
            http_get {
              path = "/ready"
              port = 8080
            }
          }
          liveness_probe {
            initial_delay_seconds = each.key == "archive" ? 60 : 0
            http_get {
              path = "/alive"
              port = 8080
            }
          }
        }
      }
    }
  }
  timeouts { create = try(each.value.timeout, "40s") }
}

resource "kubernetes_deployment_v1" "worker" {
  metadata {
    namespace = var.namespace
    name      = "worker"
  }
  spec {
    selector { match_labels = { app = "worker" } }
    template {
      metadata { labels = { app = "worker" } }
      spec {
        service_account_name = "courier"
        container {
          name  = "main"
          image = "registry.test/shop/worker:1.4"
        }
      }
    }
  }
  timeouts { create = "40s" }
}

# The kubelet lists the containers by name, so the faulty one is its first.
resource "kubernetes_stateful_set_v1" "queue" {
  metadata {
    namespace = var.namespace
    name      = "queue"
  }
  spec {
    service_name = "queue"
    selector { match_labels = { app = "queue" } }
    template {
      metadata { labels = { app = "queue" } }
      spec {
        container {
          name  = "main"
          image = "registry.test/shop/queue:1.4"
        }
        container {
          name  = "exporter"
          image = "registry.test/shop/exporter:1.4"
          env {
            name = "LOGIN"
            value_from {
              secret_key_ref {
                name = "queue-login"
                key  = "login"
              }
            }
          }
        }
      }
    }
  }
  timeouts { create = "40s" }
}

resource "kubernetes_stateful_set_v1" "store" {
  metadata {
    namespace = var.namespace
    name      = "store"
  }
  spec {
    service_name = "store"
    selector { match_labels = { app = "store" } }
    template {
      metadata { labels = { app = "store" } }
      spec {
        container {
          name  = "main"
          image = "registry.test/shop/store:1.4"
        }
      }
    }
    volume_claim_template {
      metadata { name = "data" }
      spec {
        access_modes       = ["ReadWriteOnce"]
        storage_class_name = "glacial"
        resources { requests = { storage = "1Gi" } }
      }
    }
  }
  timeouts { create = "40s" }
}

resource "kubernetes_daemon_set_v1" "agent" {
  metadata {
    namespace = var.namespace
    name      = "agent"
  }
  spec {
    selector { match_labels = { app = "agent" } }
    template {
      metadata { labels = { app = "agent" } }
      spec {
        container {
          name  = "main"
          image = "registry.test/shop/agent:1.4"
          volume_mount {
            name       = "settings"
            mount_path = "/etc/agent"
          }
        }
        volume {
          name = "settings"
          config_map { name = "agent-settings" }
        }
      }
    }
  }
  timeouts { create = "40s" }
}

resource "kubernetes_job_v1" "migrate" {
  metadata {
    namespace = var.namespace
    name      = "migrate"
  }
  spec {
    template {
      metadata {}
      spec {
        restart_policy = "Never"
        container {
          name  = "main"
          image = "registry.test/shop/migrate:exit-4"
        }
      }
    }
  }
  timeouts { create = "40s" }
}

resource "kubernetes_job_v1" "import" {
  metadata {
    namespace = var.namespace
    name      = "import"
  }
  spec {
    template {
      metadata {}
      spec {
        restart_policy = "Never"
        container {
          name  = "main"
          image = "registry.test/shop/import:slow-15"
        }
      }
    }
  }
  timeouts { create = "3m" }
}

resource "kubernetes_pod_v1" "trainer" {
  metadata {
    namespace = var.namespace
    name      = "trainer"
  }
  spec {
    node_selector = { accelerator = "tpu" }
    container {
      name  = "main"
      image = "registry.test/shop/trainer:1.4"
    }
  }
  timeouts { create = "40s" }
}

resource "kubernetes_pod_v1" "seeder" {
  metadata {
    namespace = var.namespace
    name      = "seeder"
  }
  spec {
    init_container {
      name  = "schema"
      image = "registry.test/shop/schema:exit-5"
    }
    container {
      name  = "main"
      image = "registry.test/shop/seeder:1.4"
    }
  }
  timeouts { create = "40s" }
}

resource "kubernetes_persistent_volume_claim_v1" "uploads" {
  metadata {
    namespace = var.namespace
    name      = "uploads"
  }
  spec {
    access_modes       = ["ReadWriteOnce"]
    storage_class_name = "speedy"
    resources { requests = { storage = "1Gi" } }
  }
  timeouts { create = "40s" }
}

resource "kubernetes_manifest" "reviews" {
  manifest = {
    apiVersion = "apps/v1"
    kind       = "Deployment"
    metadata   = { namespace = var.namespace, name = "reviews" }
    spec = {
      selector = { matchLabels = { app = "reviews" } }
      template = {
        metadata = { labels = { app = "reviews" } }
        spec = {
          containers = [{
            name  = "main"
            image = "registry.test/shop/reviews:missing"
            env   = [{ name = "LICENCE", value = var.licence }]
          }]
        }
      }
    }
  }
  wait { rollout = true }
  timeouts { create = "40s" }
}
