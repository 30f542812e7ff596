# Two replicas behind a Service, once the image is in your registry.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: arbiter
spec:
  replicas: 2
  selector:
    matchLabels: { app: arbiter }
  template:
    metadata:
      labels: { app: arbiter }
    spec:
      terminationGracePeriodSeconds: 40
      # A Service named arbiter would otherwise set ARBITER_PORT to a URL.
      enableServiceLinks: false
      containers:
        - name: arbiter
          image: warchess-arbiter:0.4.0
          ports: [{ name: http, containerPort: 8080 }]
          env: [{ name: ARBITER_WORKERS, value: "2" }, { name: ARBITER_POOL_THREADS, value: "1" }]
          resources:
            requests: { cpu: 250m, memory: 512Mi }
            limits: { memory: 1Gi }
          readinessProbe: { httpGet: { path: /healthz, port: http }, periodSeconds: 5 }
          livenessProbe: { httpGet: { path: /healthz, port: http }, timeoutSeconds: 5 }
          # Time for the Service to stop sending here before SIGTERM comes.
          lifecycle: { preStop: { sleep: { seconds: 5 } } }
          securityContext: { runAsNonRoot: true, readOnlyRootFilesystem: true, allowPrivilegeEscalation: false }
---
apiVersion: v1
kind: Service
metadata:
  name: arbiter
spec:
  selector: { app: arbiter }
  ports: [{ port: 80, targetPort: http }]
