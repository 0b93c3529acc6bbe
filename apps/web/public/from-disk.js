// A page that is opened from a disk may not load modules, so it hands over to the copy that has them inside it.
if (location.protocol === 'file:') location.replace(`offline.html${location.search}${location.hash}`);
