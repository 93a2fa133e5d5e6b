provider "kubernetes" {}

provider "helm" {}

# These exist already.

resource "kubernetes_namespace_v1" "patched" {
  metadata {
    name = "patched"
  }
}

resource "kubernetes_config_map_v1" "limits" {
  metadata {
    name      = "limits"
    namespace = "patched"
  }
  data = { carts = "20" }
}

resource "kubernetes_manifest" "flags" {
  manifest = {
    apiVersion = "v1"
    kind       = "ConfigMap"
    metadata   = { name = "flags", namespace = "patched" }
    data       = { checkout = "on" }
  }
}

resource "helm_release" "web" {
  name      = "web"
  namespace = "patched"
  chart     = "./chart"
}

# The server stores these otherwise than they are written.

resource "kubernetes_manifest" "quota" {
  manifest = {
    apiVersion = "v1"
    kind       = "ResourceQuota"
    metadata   = { name = "quota", namespace = "patched" }
    spec       = { hard = { cpu = "0.5", "limits.memory" = "2048Mi" } }
  }
}

resource "kubernetes_manifest" "range" {
  manifest = yamldecode(file("range.yaml"))
}

resource "kubernetes_manifest" "login" {
  manifest = {
    apiVersion = "v1"
    kind       = "Secret"
    metadata   = { name = "login", namespace = "patched" }
    stringData = { user = "shop" }
  }
}
