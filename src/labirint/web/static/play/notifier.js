// A service worker that only opens the game when its notification is tapped. It caches nothing.
self.addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(/** @type {any} */ (self).clients.openWindow(event.notification.data));
});
