//! A value reads back as itself, or is refused when it is saved.

use super::*;
use serde::{Deserialize, Deserializer, Serialize, de::DeserializeOwned};
use std::collections::{BTreeMap, BTreeSet, BinaryHeap, HashMap, HashSet};
use std::fmt::Debug;

macro_rules! types {
    ($($item:item)*) => {$(#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)] $item)*};
}

types! {
    #[derive(Eq, Hash)]
    enum Metal { Tin, Gold, None, Alloy(String) }
    /// Reading tries `A` first.
    #[derive(Eq, Hash)]
    #[serde(untagged)]
    enum Untagged<A, B> { First(A), Second(B) }
    #[serde(untagged)]
    enum Shape { Disc { radius: u8 }, Ring { radius: u8, hole: u8 } }
    struct Flat<A, B> { #[serde(flatten)] a: A, #[serde(flatten)] b: B }
    #[serde(tag = "type")]
    enum Inside<T> { Idle, Holding { item: T } }
    #[serde(tag = "t", content = "c")]
    enum Beside<T> { Idle, Holding(T) }
    struct Hero<T> { prize: T }
}
use Untagged::{First, Second};
type Prize = Untagged<String, Metal>;

fn read_back<T: Serialize + DeserializeOwned>(value: &T) -> Result<T> {
    let d = Director::new();
    d.save("slot", value)?;
    Ok(d.saved("slot")?.expect("it was saved"))
}

#[track_caller]
fn kept<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T) {
    assert_eq!(read_back(&value).unwrap(), value);
}

#[track_caller]
fn refused<T: Serialize + DeserializeOwned + Debug>(value: T, place: &str) {
    let back = read_back(&value);
    assert!(back.is_err(), "{value:?} was saved, and came back as {back:?}");
    assert_fails(back, &["slot.ron", &format!("`{place}` "), "would read back as"]);
}

#[test]
fn a_refusal_says_where_and_what_to_do_and_leaves_the_old_save() -> Result<()> {
    let d = Director::new();
    let party = |last: Prize| {
        BTreeMap::from([("reds".to_owned(), [First("Gold".into()), last].map(|prize| Hero { prize }).to_vec())])
    };
    d.save("party", &party(First("cup".into())))?;
    let words = ["party.ron", "`value[\"reds\"][1].prize`", "as `str`", "`Metal`", "tag the enum"];
    assert_fails(d.save("party", &party(Second(Metal::Gold))), &words);
    assert_eq!(d.saved("party")?, Some(party(First("cup".into()))));
    Ok(())
}

#[test]
fn a_variant_that_an_earlier_one_fits_is_refused() {
    types! {
        struct Win { text: String }
        struct Loss { text: String }
        struct Loose { #[serde(skip_serializing_if = "Option::is_none")] x: Option<u8> }
        struct Metres(u8);
    }
    refused(Prize::Second(Metal::Gold), "value");
    refused(Second::<u8, u32>(5), "value");
    refused(Second::<f64, i64>((1 << 53) + 1), "value");
    refused(Second::<f32, f64>(0.1), "value");
    refused(Second::<f32, f64>(1e300), "value");
    refused(Second::<f32, f64>(f64::NAN), "value");
    refused(Second::<char, String>("é".into()), "value");
    refused(Second::<Option<u8>, u8>(1), "value");
    refused(Second::<Metres, u8>(1), "value");
    refused(Second::<Option<u8>, ()>(()), "value");
    refused(Second::<Vec<u8>, (u8, u8)>((1, 2)), "value");
    refused(Second::<Vec<u8>, Vec<u16>>(vec![1]), "value[0]");
    refused(Second::<Win, Loss>(Loss { text: "late".into() }), "value");
    refused(Second::<(), Loose>(Loose { x: None }), "value");
    refused(Second::<Loose, Win>(Win { text: "won".into() }), "value");
    refused(Second::<BTreeMap<String, String>, Metal>(Metal::Alloy("brass".into())), "value");
    refused(vec![Shape::Disc { radius: 2 }, Shape::Ring { radius: 2, hole: 1 }], "value[1]");
}

#[test]
fn a_variant_that_no_earlier_one_fits_is_kept() {
    kept(Prize::First("Gold".into()));
    kept(vec![First::<u8, u32>(5), Second(500)]);
    kept(vec![First::<i64, f64>(1), Second(1.0)]);
    kept(vec![First::<char, String>('a'), Second("ab".into())]);
    kept(Second::<String, char>('é'));
    kept(Second::<Option<u8>, Metal>(Metal::None));
    kept(vec![None, Some(None), Some(Some(())), None]);
    kept(vec![Inside::Idle, Inside::Holding { item: Some(None::<u8>) }]);
    kept((u128::MAX, i128::MIN, Beside::Holding(Metal::Tin)));
    kept(serde_json::json!({ "a": [1, -1, 1.0, 0.1, "1", null, true, {}, []] }));
}

#[test]
fn a_misreading_is_found_wherever_it_is() {
    let medal = || Prize::Second(Metal::Gold);
    refused(Some(Hero { prize: (1, medal()) }), "value.prize[1]");
    refused(Inside::Holding { item: medal() }, "value.item");
    refused(Beside::Holding(medal()), "value.c");
    refused(Flat { a: Hero { prize: medal() }, b: Shape::Disc { radius: 1 } }, "value.prize");
    refused(HashMap::from([(7, medal())]), "value[7]");
    refused(HashMap::from([(medal(), 7)]), "value[0]");
    assert_fails(read_back(&HashSet::from([medal(), First("Gold".into())])), &["would read back as `str`"]);
}

#[test]
fn flattening_that_loses_or_repeats_fields_is_refused() {
    let (hero, rest) = (|| Hero { prize: 1 }, || BTreeMap::from([("more".to_owned(), "yes".to_owned())]));
    kept(Flat { a: hero(), b: rest() });
    refused(Flat { a: hero(), b: Shape::Ring { radius: 2, hole: 1 } }, "value");
    refused(Flat { a: Inside::<u8>::Idle, b: rest() }, "value");
    refused(Flat { a: rest(), b: BTreeMap::<String, String>::new() }, "value");
    // Serde cannot read 128 bits through `flatten`, and takes that for a `None`.
    refused(Flat { a: Some(Hero { prize: 1_u128 }), b: Shape::Disc { radius: 1 } }, "value");
}

#[test]
fn a_field_that_is_left_out_must_come_back_so() {
    fn sword() -> Vec<String> {
        vec!["sword".into()]
    }
    types! {
        struct Bag {
            #[serde(default = "sword", skip_serializing_if = "Vec::is_empty")]
            items: Vec<String>,
            #[serde(default, skip_serializing_if = "Option::is_none")]
            pet: Option<Option<u8>>,
        }
    }
    kept(vec![Bag { items: sword(), pet: None }, Bag { items: sword(), pet: Some(None) }]);
    assert_fails(read_back(&Bag { items: vec![], pet: None }), &["`value.items`", "skip_serializing_if", "`default`"]);
}

#[test]
#[allow(unreachable_patterns)]
fn a_variant_with_the_name_of_another_is_refused() {
    types! {
        enum Door { Open, #[serde(rename = "Open")] Ajar, Locked(u8), #[serde(rename = "Locked")] Barred(u8) }
    }
    kept([Door::Open, Door::Locked(1)]);
    refused(Door::Ajar, "value");
    refused(Door::Barred(1), "value");
}

#[test]
fn order_and_nan_are_no_difference() -> Result<()> {
    let sets = |at: u32| (0..at).map(|at| (0..at).collect()).collect::<HashSet<BTreeSet<u32>>>();
    kept((0..20).map(|at| (at, sets(at))).collect::<HashMap<_, _>>());
    kept((0..20_000_u32).map(|at| if at < 256 { First(at as u8) } else { Second(at) }).collect::<HashSet<_>>());
    assert_eq!(read_back(&(0..99).collect::<BinaryHeap<u8>>())?.into_sorted_vec(), Vec::from_iter(0..99));
    assert!(read_back(&[f32::NAN, -f32::NAN])?.iter().all(|number| number.is_nan()));
    Ok(())
}

#[test]
fn a_field_that_is_not_read_is_the_games_own_choice() {
    #[track_caller]
    fn resets<T: Serialize + PartialEq + Debug + Clone + 'static>(from: T, to: T) {
        thread_local!(static FRESH: std::cell::Cell<Option<Box<dyn std::any::Any>>> = const { std::cell::Cell::new(None) });
        fn fresh<T: Clone + 'static>() -> T {
            let any = FRESH.take().unwrap();
            let value = any.downcast_ref::<T>().unwrap().clone();
            FRESH.set(Some(any));
            value
        }
        #[derive(Serialize, Deserialize)]
        #[serde(bound(deserialize = "T: Clone + 'static"))]
        struct Run<T> {
            #[serde(skip_deserializing, default = "fresh")]
            state: T,
            #[serde(skip)]
            cache: u8,
        }
        FRESH.set(Some(Box::new(to.clone())));
        let back = read_back(&Run { state: from, cache: 1 }).unwrap();
        assert_eq!((back.state, back.cache), (to, 0));
    }
    resets(7, 0);
    resets(vec![1, 2], vec![]);
    resets(Some(Hero { prize: 1 }), None);
    resets(Some(None::<u8>), None);
    resets(Some(Metal::None), None);
    resets(Metal::Alloy("brass".into()), Metal::Tin);
    resets(Ok::<u8, u32>(1), Err(1));
    resets(Inside::Holding { item: 1 }, Inside::Idle);
    resets(Beside::Holding(1), Beside::Idle);
    resets(Prize::Second(Metal::Gold), First(String::new()));
    resets(serde_json::json!({ "fps": 60 }), serde_json::Value::Null);
}

#[test]
fn a_type_may_tidy_what_it_reads() -> Result<()> {
    fn clamped<'a, D: Deserializer<'a>>(reader: D) -> std::result::Result<Option<f32>, D::Error> {
        Ok(Option::<f32>::deserialize(reader)?.filter(|volume| *volume > 0.0).map(|volume| volume.min(1.0)))
    }
    types! {
        struct Channel {
            #[serde(default, deserialize_with = "clamped", skip_serializing_if = "Option::is_none")]
            volume: Option<f32>,
        }
        #[serde(from = "Vec<Untagged<i64, f64>>", into = "Vec<Untagged<i64, f64>>")]
        struct LastTwo(Vec<Untagged<i64, f64>>);
        struct Mixer { channels: Vec<Channel>, prize: Prize }
    }
    impl From<Vec<Untagged<i64, f64>>> for LastTwo {
        fn from(all: Vec<Untagged<i64, f64>>) -> Self {
            Self(all.into_iter().rev().take(2).collect())
        }
    }
    impl From<LastTwo> for Vec<Untagged<i64, f64>> {
        fn from(last: LastTwo) -> Self {
            last.0
        }
    }
    let channels = |volumes: [Option<f32>; 3]| volumes.map(|volume| Channel { volume }).to_vec();
    let loud = channels([Some(3.0), Some(-1.0), None]);
    assert_eq!(read_back(&loud)?, channels([Some(1.0), None, None]));
    refused(Mixer { channels: loud, prize: Second(Metal::Tin) }, "value.prize");
    assert_eq!(read_back(&LastTwo(vec![First(1), Second(1.0), First(2)]))?.0, [First(2), Second(1.0)]);
    Ok(())
}
