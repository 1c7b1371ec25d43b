//! Between the games' types and their stored shapes.

/// For a type whose shape has the same fields, or the same variants with at most a number in each.
macro_rules! mirror {
    (struct $type:ident: $($field:ident),*) => { mirror!(struct $type as $type: $($field),*); };
    (struct $type:ident as $shape:ident: $($field:ident),*) => {
        impl Stored for $type {
            type Shape = v3::$shape;

            fn to_shape(&self) -> Self::Shape {
                v3::$shape { $($field: self.$field.to_shape()),* }
            }

            fn from_shape(shape: Self::Shape) -> Option<Self> {
                Some(Self { $($field: Stored::from_shape(shape.$field)?),* })
            }
        }
    };
    (enum $type:ident: $($variant:ident $(($held:ident))?),*) => {
        impl Stored for $type {
            type Shape = v3::$type;

            fn to_shape(&self) -> Self::Shape {
                match self { $(Self::$variant $(($held))? => v3::$type::$variant $((*$held))?),* }
            }

            fn from_shape(shape: Self::Shape) -> Option<Self> {
                Some(match shape { $(v3::$type::$variant $(($held))? => Self::$variant $(($held))?),* })
            }
        }
    };
}

mod chess;
mod gathering;
mod lists;
mod records;
mod room;
mod rounds;
mod translator;
mod work;

use std::collections::BTreeMap;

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
