//! Converts between the games' types and their stored shapes.

/// Converts a type whose shape has the same fields, or the same variants with at most one value in
/// each. Unless another is named, the shape is version 3's of the same name.
macro_rules! mirror {
    (struct $type:ident: $($field:ident),*) => { mirror!(struct $type as v3::$type: $($field),*); };
    (struct $type:ident as $version:ident::$shape:ident: $($field:ident),*) => {
        impl Stored for $type {
            type Shape = $version::$shape;

            fn to_shape(&self) -> Self::Shape {
                $version::$shape { $($field: self.$field.to_shape()),* }
            }

            fn from_shape(shape: Self::Shape) -> Option<Self> {
                Some(Self { $($field: Stored::from_shape(shape.$field)?),* })
            }
        }
    };
    (enum $type:ident: $($variants:tt)*) => { mirror!(enum $type as v3::$type: $($variants)*); };
    (enum $type:ident as $version:ident::$shape:ident: $($variant:ident $(($held:ident))?),*) => {
        impl Stored for $type {
            type Shape = $version::$shape;

            fn to_shape(&self) -> Self::Shape {
                match self {
                    $(Self::$variant $(($held))? => $version::$shape::$variant $(($held.to_shape()))?),*
                }
            }

            fn from_shape(shape: Self::Shape) -> Option<Self> {
                Some(match shape {
                    $($version::$shape::$variant $(($held))? => Self::$variant $(($held))?),*
                })
            }
        }
    };
}

pub mod matches;
pub mod session;

mod chess;
mod classes;
mod learners;
mod lists;
mod rounds;
mod translator;
mod work;

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::envelope::Stored;

macro_rules! stored_as_is {
    ($($type:ty),*) => {$(
        impl Stored for $type {
            type Shape = Self;

            fn to_shape(&self) -> Self {
                self.clone()
            }

            fn from_shape(shape: Self) -> Option<Self> {
                Some(shape)
            }
        }
    )*};
}

stored_as_is!(bool, u32, u64, usize, String);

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

impl<T: Stored> Stored for Arc<T> {
    type Shape = T::Shape;

    fn to_shape(&self) -> Self::Shape {
        T::to_shape(self)
    }

    fn from_shape(shape: Self::Shape) -> Option<Self> {
        T::from_shape(shape).map(Arc::new)
    }
}

/// Collecting a map would put a copy of the sort in the wasm for each kind of value.
impl<Id: Clone + Ord + Serialize + DeserializeOwned, T: Stored> Stored for BTreeMap<Id, T> {
    type Shape = BTreeMap<Id, T::Shape>;

    fn to_shape(&self) -> Self::Shape {
        let mut shape = BTreeMap::new();
        for (id, value) in self {
            shape.insert(id.clone(), value.to_shape());
        }
        shape
    }

    fn from_shape(shape: Self::Shape) -> Option<Self> {
        let mut map = Self::new();
        for (id, value) in shape {
            map.insert(id, T::from_shape(value)?);
        }
        Some(map)
    }
}
