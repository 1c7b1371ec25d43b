//! Between the games' types and their stored shapes.

mod chess;
mod exercise;
mod hangman;
mod lesson;
mod party;
mod translator;
mod work;

use std::collections::BTreeMap;

use super::envelope::Stored;

/// What nobody has touched takes no room in a save.
fn unless_default<T: Stored + Default + PartialEq>(value: &T) -> Option<T::Shape> {
    (*value != T::default()).then(|| value.to_shape())
}

impl<T: Stored> Stored for Vec<T> {
    type Shape = Vec<T::Shape>;

    fn to_shape(&self) -> Self::Shape {
        self.iter().map(T::to_shape).collect()
    }

    fn from_shape(shape: Self::Shape) -> Option<Self> {
        shape.into_iter().map(T::from_shape).collect()
    }
}

impl<T: Stored> Stored for Option<T> {
    type Shape = Option<T::Shape>;

    fn to_shape(&self) -> Self::Shape {
        self.as_ref().map(T::to_shape)
    }

    fn from_shape(shape: Self::Shape) -> Option<Self> {
        shape.map_or(Some(None), |it| T::from_shape(it).map(Some))
    }
}

impl<T: Stored> Stored for BTreeMap<String, T> {
    type Shape = BTreeMap<String, T::Shape>;

    fn to_shape(&self) -> Self::Shape {
        (self.iter().map(|(id, it)| (id.clone(), it.to_shape()))).collect()
    }

    fn from_shape(shape: Self::Shape) -> Option<Self> {
        (shape
            .into_iter()
            .map(|(id, it)| Some((id, T::from_shape(it)?))))
        .collect()
    }
}
