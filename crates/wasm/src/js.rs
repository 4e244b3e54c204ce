//! The few built-ins that this module calls. `js-sys` would add its task runner, which nothing here uses.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    pub type Error;
    #[wasm_bindgen(constructor)]
    pub fn new(message: &str) -> Error;
    #[wasm_bindgen(method, setter)]
    pub fn set_code(this: &Error, code: &str);

    pub type Object;
    #[wasm_bindgen(static_method_of = Object)]
    pub fn keys(object: &Object) -> Object;
    #[wasm_bindgen(method, indexing_getter)]
    pub fn get(this: &Object, name: &JsValue) -> JsValue;
    /// The next three are for an array.
    #[wasm_bindgen(js_namespace = Array, js_name = from)]
    pub fn array_from(iterable: &JsValue) -> Object;
    #[wasm_bindgen(method, getter)]
    pub fn length(this: &Object) -> u32;
    #[wasm_bindgen(method)]
    pub fn at(this: &Object, index: u32) -> JsValue;

    #[wasm_bindgen(js_namespace = Date)]
    pub fn now() -> f64;
    #[wasm_bindgen(thread_local_v2, js_namespace = Symbol, js_name = iterator)]
    pub static ITERATOR: JsValue;
}

impl Object {
    pub fn items(&self) -> impl Iterator<Item = JsValue> {
        (0..self.length()).map(|index| self.at(index))
    }
}
