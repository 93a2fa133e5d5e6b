resource "kubernetes_namespace_v1" "unsettled" {
  metadata {
    name = "unsettled"
  }
}

# The server copies max into default.
resource "kubernetes_limit_range_v1" "pods" {
  metadata {
    name      = "pods"
    namespace = kubernetes_namespace_v1.unsettled.id
  }

  spec {
    limit {
      type    = "Container"
      max     = { cpu = "2", memory = "1Gi" }
      default = { cpu = "1" }
    }
  }
}

resource "kubernetes_deployment_v1" "web" {
  wait_for_rollout = false

  metadata {
    name      = "web"
    namespace = kubernetes_namespace_v1.unsettled.id
  }

  spec {
    replicas = 2

    selector {
      match_labels = { app = "web" }
    }

    template {
      metadata {
        labels = { app = "web" }
      }

      spec {
        container {
          name  = "web"
          image = "web:1"
        }
      }
    }
  }
}

resource "kubernetes_manifest" "budget" {
  manifest = {
    apiVersion = "policy/v1"
    kind       = "PodDisruptionBudget"
    metadata   = { name = "web", namespace = kubernetes_namespace_v1.unsettled.metadata[0].name }
    spec       = { unhealthyPodEvictionPolicy = "AlwaysAllow" }
  }

  field_manager {
    force_conflicts = true
  }
}
