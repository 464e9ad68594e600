label: Gallery
package: com.android.gallery3d
kind: gallery
color: "#d1495b"
icon: photo_library
