label: Warbly
package: example.warbly.app
kind: feed
color: "#0a8fa8"
icon: dynamic_feed
catalogue:
  places: [Beacon Hill, Corner Bakery, Harbour Park, Juniper Cafe, Lighthouse Point, Millpond Green,
    Old Quay, Riverside Terrace, Town Square, Willow Common]
