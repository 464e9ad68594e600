label: Clock
package: com.android.deskclock
kind: clock
color: "#3f5bd0"
icon: schedule
catalogue:
  hours_ahead: # Of the phone's own zone, which is UTC-5 all year.
    {Auckland: 17, Bangkok: 12, Beijing: 13, Berlin: 6, Buenos Aires: 2, Cairo: 7, Chicago: -1,
     Delhi: 10.5, Denver: -2, Dubai: 9, Honolulu: -5, Istanbul: 8, Lagos: 6, Lisbon: 5, London: 5,
     Los Angeles: -3, Mexico City: -1, Nairobi: 8, Paris: 6, São Paulo: 2, Seoul: 14,
     Singapore: 13, Sydney: 15, Tokyo: 14, Vancouver: -3}
