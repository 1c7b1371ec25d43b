/// A memo of what one variant of an optional enum holds, starting from `first`. It keeps its last
/// value, since a view may look once more as it makes way for that of another variant.
macro_rules! variant {
    ($memo:ident, $first:ident, $variant:path) => {
        Memo::new(move |last| match $memo.get() {
            Some($variant(held)) => held,
            _ => Clone::clone(last.unwrap_or(&$first)),
        })
    };
}

pub(crate) use variant;
