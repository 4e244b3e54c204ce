//! Files in and out of the browser. Nothing here touches the network.

use js_sys::{Array, Promise, Uint8Array};
use leptos::prelude::document;
use runvitals_formats::error::{DecodeError, SQLITE_MAGIC};
use runvitals_formats::input;
use runvitals_status::report::Snapshot;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, BlobPropertyBag, File, FileList, FileReader, HtmlAnchorElement, Url};

/// The name of what could not be opened, and why, if its bytes could be had at all.
pub type Failure = (String, Option<DecodeError>);

pub fn listed(list: Option<FileList>) -> Vec<File> {
    list.iter().flat_map(|list| (0..list.length()).filter_map(|index| list.get(index))).collect()
}

/// One bad file fails them all, since a preview without it would look whole.
pub async fn read_all(files: Vec<File>) -> Result<Option<Snapshot>, Failure> {
    let mut snapshots = vec![];
    for file in files {
        snapshots.push(read(&file).await.map_err(|error| (file.name(), error))?);
    }
    Ok(snapshots.into_iter().reduce(Snapshot::join))
}

pub fn download(name: &str, media_type: &str, text: &str) -> Result<(), JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options)?;
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(&Url::create_object_url_with_blob(&blob)?);
    link.set_download(name);
    link.click();
    Url::revoke_object_url(&link.href())
}

async fn read(file: &File) -> Result<Snapshot, Option<DecodeError>> {
    // A database or an archive of any size gets its own advice, without being read.
    let start = file.slice_with_i32_and_i32(0, SQLITE_MAGIC.len() as i32).map_err(|_| None)?;
    DecodeError::check_start(&Uint8Array::new(&start.array_buffer().await.map_err(|_| None)?).to_vec())?;
    DecodeError::check_size(file.size() as u64)?;
    Ok(input::decode(&text_of(file).await.ok_or(None)?, &file.name())?)
}

/// Unlike `Blob.text`, a `FileReader` follows a byte order mark.
async fn text_of(blob: &Blob) -> Option<String> {
    let reader = FileReader::new().ok()?;
    let finished = Promise::new(&mut |resolve, _| reader.set_onloadend(Some(&resolve)));
    reader.read_as_text(blob).ok()?;
    finished.await.ok()?;
    reader.result().ok()?.as_string()
}
