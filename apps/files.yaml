label: Files
package: com.android.documentsui
kind: files
color: "#b7791f"
icon: folder
catalogue:
  looks: # By extension: the icon and tint of a file that has no picture.
    pdf: [picture_as_pdf, "#c5221f"]
    doc: &text [article, "#1a63c9"]
    docx: *text
    txt: *text
    xls: &sheet [table_chart, "#1e8e3e"]
    xlsx: *sheet
    csv: *sheet
    ppt: &slides [slideshow, "#c26401"]
    pptx: *slides
    zip: [folder_zip, "#5f6368"]
    apk: [android, "#1e8e3e"]
