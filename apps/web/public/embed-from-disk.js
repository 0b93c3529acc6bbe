// A page that is opened from a disk may not load modules, so it takes the same code as one classic script.
if (location.protocol === 'file:') {
  document.head.append(Object.assign(document.createElement('script'), { src: 'embed-offline.js' }));
}
