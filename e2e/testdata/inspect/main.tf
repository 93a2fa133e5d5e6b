# Both providers have their own host and token, so whatever the kubeconfig's users ask is tfgloss's.
variable "cluster_host" {}
variable "cluster_ca" {}
variable "cluster_token" { sensitive = true }
variable "namespace" {}
variable "tag" {}

provider "kubernetes" {
  host                   = var.cluster_host
  cluster_ca_certificate = var.cluster_ca
  token                  = var.cluster_token
}

# As with GKE, only a data source knows this host.
data "terraform_remote_state" "cluster" {
  backend = "local"
  config  = { path = "cluster.json" }
}

provider "helm" {
  kubernetes = {
    host                   = "https://${data.terraform_remote_state.cluster.outputs.endpoint}"
    cluster_ca_certificate = var.cluster_ca
    token                  = var.cluster_token
  }
}

resource "helm_release" "store" {
  name      = "store"
  namespace = var.namespace
  chart     = "./chart"
  set       = [{ name = "tag", value = var.tag }]
}

resource "kubernetes_deployment_v1" "app" {
  count = 6
  metadata {
    name      = "app-${count.index}"
    namespace = var.namespace
  }
  spec {
    selector {
      match_labels = { app = count.index }
    }
    template {
      metadata {
        labels = { app = count.index }
      }
      spec {
        container {
          name  = "main"
          image = "registry.test/${var.namespace}/app-${count.index}:${var.tag}"
        }
      }
    }
  }
}

resource "kubernetes_manifest" "never_filled" {
  for_each = toset(var.tag == "missing" ? ["Secret", "ConfigMap"] : [])
  manifest = {
    apiVersion = "v1"
    kind       = each.key
    metadata   = { name = "never-filled", namespace = var.namespace }
  }
  wait {
    fields = { "data.key" = "*" }
  }
}
