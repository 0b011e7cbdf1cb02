//! What a PDF says of itself: its title, the standards that it meets, and its recipe.

use std::time::{Duration, SystemTime};

use pdf_writer::types::TrappingStatus;
use pdf_writer::{Name, Pdf, Str, TextStr};
use quick_xml::escape::partial_escape;

use super::objects::{INFO, METADATA};
use crate::export::Job;
use crate::io::embed;
use crate::problem::{Result, bail, excerpt};
use crate::scene::Scene;

const PROGRAM: &str = "tromino";
const PDF_X: &str = "PDF/X-4";
/// The last second of the year 9999.
const LATEST: u64 = 253_402_300_799;

const NAMESPACES: [(&str, &str); 11] = [
    ("tromino", embed::NAMESPACE),
    ("dc", "http://purl.org/dc/elements/1.1/"),
    ("xmp", "http://ns.adobe.com/xap/1.0/"),
    ("xmpMM", "http://ns.adobe.com/xap/1.0/mm/"),
    ("pdf", "http://ns.adobe.com/pdf/1.3/"),
    ("pdfxid", "http://www.npes.org/pdfx/ns/id/"),
    ("pdfaid", "http://www.aiim.org/pdfa/ns/id/"),
    ("pdfuaid", "http://www.aiim.org/pdfua/ns/id/"),
    ("pdfaExtension", "http://www.aiim.org/pdfa/ns/extension/"),
    ("pdfaSchema", "http://www.aiim.org/pdfa/ns/schema#"),
    ("pdfaProperty", "http://www.aiim.org/pdfa/ns/property#"),
];

pub(super) fn write(pdf: &mut Pdf, scene: &Scene, job: &Job, is_pdf_a: bool) -> Result {
    let date = scene.printing.press.as_ref().map(|_| date()).transpose()?;
    // PDF/X and PDF/UA need a title.
    let title = if scene.title.is_empty() { PROGRAM } else { &scene.title };
    pdf.metadata(METADATA, xmp(title, scene, job, date.as_deref(), is_pdf_a).as_bytes());
    let id = job.identity.to_be_bytes().repeat(2);
    pdf.set_file_id((id.clone(), id));

    let mut info = pdf.document_info(INFO);
    info.title(TextStr(title)).subject(TextStr(&scene.description)).creator(TextStr(PROGRAM));
    if let Some(date) = date {
        let date = format!("D:{}", date.replace(['-', ':', 'T'], ""));
        info.trapped(TrappingStatus::NotTrapped).pair(Name(b"GTS_PDFXVersion"), TextStr(PDF_X));
        info.pair(Name(b"CreationDate"), Str(date.as_bytes())).pair(Name(b"ModDate"), Str(date.as_bytes()));
    }
    Ok(())
}

/// The current time, or `SOURCE_DATE_EPOCH` if a reproducible build sets it.
fn date() -> Result<String> {
    let time = match std::env::var("SOURCE_DATE_EPOCH").ok().filter(|text| !text.is_empty()) {
        // `std` has no clock in a browser.
        None => SystemTime::UNIX_EPOCH + web_time::UNIX_EPOCH.elapsed().unwrap_or_default(),
        Some(text) => match text.trim().parse() {
            Ok(seconds @ 0..=LATEST) => SystemTime::UNIX_EPOCH + Duration::from_secs(seconds),
            _ => {
                bail!("SOURCE_DATE_EPOCH is `{}`, which is no time", excerpt(&text); "set it to the seconds since 1970, or unset it")
            }
        },
    };
    Ok(humantime::format_rfc3339_seconds(time).to_string())
}

fn element(name: &str, content: &str) -> String {
    format!("<{name}>{content}</{name}>\n")
}

/// A list of structures or of texts.
fn list(kind: &str, attribute: &str, items: &[impl AsRef<str>]) -> String {
    let items: String =
        items.iter().map(|item| format!("<rdf:li{attribute}>{}</rdf:li>", item.as_ref())).collect();
    format!("<rdf:{kind}>{items}</rdf:{kind}>")
}

/// PDF/A requires a description of each property that its own schemas lack.
fn extension(prefix: &str, property: &str, value_type: &str, description: &str) -> String {
    let namespace = NAMESPACES.iter().find(|known| known.0 == prefix).map_or("", |known| known.1);
    let fields = [
        ("name", property),
        ("valueType", value_type),
        ("category", "internal"),
        ("description", description),
    ];
    let property = fields.map(|(field, value)| element(&format!("pdfaProperty:{field}"), value)).concat();
    let property = list("Seq", " rdf:parseType=\"Resource\"", &[property]);
    let fields =
        [("schema", description), ("namespaceURI", namespace), ("prefix", prefix), ("property", &property)];
    fields.map(|(field, value)| element(&format!("pdfaSchema:{field}"), value)).concat()
}

fn xmp(title: &str, scene: &Scene, job: &Job, date: Option<&str>, is_pdf_a: bool) -> String {
    let in_any_language = |text: &str| list("Alt", " xml:lang=\"x-default\"", &[partial_escape(text)]);
    let mut properties = vec![
        ("dc:title", in_any_language(title)),
        ("dc:description", in_any_language(&scene.description)),
        ("xmp:CreatorTool", PROGRAM.into()),
    ];
    if is_pdf_a {
        properties.extend([("pdfaid:part", "2".into()), ("pdfaid:conformance", "B".into())]);
    }
    let mut extensions = Vec::new();
    // PDF/UA needs the alternative text.
    if !scene.description.is_empty() {
        properties.push(("pdfuaid:part", "1".into()));
        extensions.push(extension("pdfuaid", "part", "Integer", "The PDF/UA standard that the file meets"));
    }
    if let Some((recipe, value_type)) = job.recipe.map(embed::xmp_value) {
        properties.insert(0, ("tromino:recipe", recipe));
        extensions.push(extension("tromino", "recipe", value_type, "The options that draw this picture"));
    }
    if let Some(date) = date {
        let id = format!("{0:016x}{0:016x}", job.identity);
        let id = format!("uuid:{}-{}-{}-{}-{}", &id[..8], &id[8..12], &id[12..16], &id[16..20], &id[20..]);
        properties.extend(
            ["xmp:CreateDate", "xmp:ModifyDate", "xmp:MetadataDate"].map(|name| (name, date.to_owned())),
        );
        let fixed = [
            ("pdfxid:GTS_PDFXVersion", PDF_X),
            ("pdf:Trapped", "False"),
            ("xmpMM:DocumentID", &id),
            ("xmpMM:VersionID", "1"),
            ("xmpMM:RenditionClass", "default"),
        ];
        properties.extend(fixed.map(|(name, value)| (name, value.to_owned())));
        extensions.push(extension(
            "pdfxid",
            "GTS_PDFXVersion",
            "Text",
            "The PDF/X standard that the file meets",
        ));
        extensions.push(extension("pdf", "Trapped", "Text", "Whether the file has been trapped"));
    }
    if !extensions.is_empty() {
        properties.push(("pdfaExtension:schemas", list("Bag", " rdf:parseType=\"Resource\"", &extensions)));
    }
    let namespaces = NAMESPACES.map(|(prefix, uri)| format!(" xmlns:{prefix}=\"{uri}\"")).concat();
    let properties: String = properties.iter().map(|(name, content)| element(name, content)).collect();
    embed::xmp_packet(&namespaces, &properties)
}
