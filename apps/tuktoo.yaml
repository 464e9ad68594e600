label: Tuktoo
package: example.tuktoo.app
kind: rides
color: "#5b34c9"
icon: local_taxi
catalogue:
  drivers: # Name, number plate and phone.
    - [Idris, LK 482 TQ, (628) 555-0121]
    - [Maeve, LK 907 BD, (628) 555-0122]
    - [Otto, LK 153 XR, (628) 555-0123]
    - [Sunita, LK 664 HM, (628) 555-0124]
    - [Wendell, LK 218 FA, (628) 555-0125]
