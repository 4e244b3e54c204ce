//! Leptos's prelude, with memos, signals and effects whose types are erased.
//!
//! Leptos compiles each of these anew for every type of value and every closure, which takes much
//! room. Here they all hold a `Box<dyn Any>`, and only the cast is compiled for each type.

use std::any::Any;
use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};
use std::pin::Pin;

use leptos::prelude as typed;
pub use leptos::prelude::*;

type Erased = Box<dyn Any + Send + Sync>;
/// From the last value to the next, and whether they differ.
type Compute = Box<dyn Fn(Option<Erased>) -> (Erased, bool) + Send + Sync>;

/// What a text field can be bound to.
pub type FieldText = typed::RwSignal<String>;

pub struct Memo<T>(typed::Memo<Erased>, PhantomData<fn() -> T>);
pub struct RwSignal<T>(typed::RwSignal<Erased>, PhantomData<fn() -> T>);
struct Guard<G, T>(G, PhantomData<T>);

macro_rules! readable {
    ($($name:ident)+) => {$(
        impl<T> Copy for $name<T> {}

        impl<T> Clone for $name<T> {
            fn clone(&self) -> Self {
                *self
            }
        }

        impl<T: 'static> $name<T> {
            pub fn read(self) -> impl Deref<Target = T> {
                Guard(self.0.read(), PhantomData)
            }

            pub fn read_untracked(self) -> impl Deref<Target = T> {
                Guard(self.0.read_untracked(), PhantomData)
            }

            pub fn track(self) {
                self.0.track();
            }

            pub fn with<U>(self, pick: impl FnOnce(&T) -> U) -> U {
                pick(&self.read())
            }
        }

        impl<T: Clone + 'static> $name<T> {
            pub fn get(self) -> T {
                T::clone(&self.read())
            }

            pub fn get_untracked(self) -> T {
                T::clone(&self.read_untracked())
            }
        }
    )+};
}
readable!(Memo RwSignal);

impl<T: Send + Sync + 'static> Memo<T> {
    pub fn new(compute: impl Fn(Option<&T>) -> T + Send + Sync + 'static) -> Self
    where
        T: PartialEq,
    {
        Self::new_with_compare(compute, |last, next| last != next)
    }

    /// For a value that costs as much to compare as to make.
    pub fn always_new(compute: impl Fn() -> T + Send + Sync + 'static) -> Self {
        Self::new_with_compare(move |_| compute(), |_, _| true)
    }

    /// For a value that is cheaper to bring up to date than to make anew.
    pub fn in_place(update: impl Fn(Option<T>) -> T + Send + Sync + 'static) -> Self {
        let compute: Compute = Box::new(move |last| {
            (Box::new(update(last.and_then(|it| it.downcast().ok()).map(|it| *it))), true)
        });
        Self(any_memo(compute), PhantomData)
    }

    pub fn new_with_compare(
        compute: impl Fn(Option<&T>) -> T + Send + Sync + 'static,
        differ: impl Fn(&T, &T) -> bool + Send + Sync + 'static,
    ) -> Self {
        let compute: Compute = Box::new(move |last| {
            let last = last.as_ref().and_then(|last| last.downcast_ref());
            let next = compute(last);
            let has_changed = last.is_none_or(|last| differ(last, &next));
            (Box::new(next), has_changed)
        });
        Self(any_memo(compute), PhantomData)
    }
}

fn any_memo(compute: Compute) -> typed::Memo<Erased> {
    typed::Memo::new_owning(compute)
}

/// The `try_` methods are for a task that may outlive the signal.
impl<T: Send + Sync + 'static> RwSignal<T> {
    pub fn new(value: T) -> Self {
        Self(typed::RwSignal::new(Box::new(value)), PhantomData)
    }

    pub fn write(&self) -> impl DerefMut<Target = T> {
        Guard(self.0.write(), PhantomData)
    }

    /// Does nothing once the signal is disposed.
    pub fn set(self, value: T) {
        self.0.try_set(Box::new(value));
    }

    pub fn try_update<U>(self, change: impl FnOnce(&mut T) -> U) -> Option<U> {
        Some(change(&mut Guard(self.0.try_write()?, PhantomData)))
    }

    pub fn try_get_untracked(self) -> Option<T>
    where
        T: Clone,
    {
        (!self.is_disposed()).then(|| self.get_untracked())
    }

    pub fn is_disposed(self) -> bool {
        self.0.is_disposed()
    }
}

impl<T: Default + Send + Sync + 'static> Default for RwSignal<T> {
    fn default() -> Self {
        Self::new(T::default())
    }
}

impl<G: Deref<Target = Erased>, T: 'static> Deref for Guard<G, T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.0.downcast_ref().expect("a signal holds its own type")
    }
}

impl<G: DerefMut<Target = Erased>, T: 'static> DerefMut for Guard<G, T> {
    fn deref_mut(&mut self) -> &mut T {
        self.0.downcast_mut().expect("a signal holds its own type")
    }
}

/// Runs soon, and again whenever something that it reads has changed.
pub fn effect(run: impl FnMut() + 'static) {
    Effect::new(Box::new(run) as Box<dyn FnMut()>);
}

/// Gives `react` each new value of `source` after the first, and the value before it.
pub fn watch<T: 'static>(source: impl Fn() -> T + 'static, react: impl Fn(&T, &T) + 'static) {
    let mut last = None;
    effect(move || {
        let next = source();
        last.as_ref().inspect(|last| untrack(|| react(&next, last)));
        last = Some(next);
    });
}

/// Cancelled when the view that started it goes, or the effect runs again.
pub fn spawn_scoped(task: impl Future<Output = ()> + 'static) {
    leptos::task::spawn_local_scoped_with_cancellation(Box::pin(task) as Pin<Box<dyn Future<Output = ()>>>);
}

/// An attribute's value that follows what it reads.
pub fn live<T>(value: impl Fn() -> T + Send + 'static) -> Box<dyn Fn() -> T + Send> {
    Box::new(value)
}
