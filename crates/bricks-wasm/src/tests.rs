//! The boundary as JavaScript sees it, in a browser.

use js_sys::{JSON, Reflect, Uint32Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

use crate::{Task, game, job, paint};

wasm_bindgen_test_configure!(run_in_browser);

fn finish(task: Result<Task, JsValue>) -> JsValue {
    task.unwrap().run(f64::INFINITY).unwrap()
}

fn json(value: &JsValue) -> String {
    JSON::stringify(value).unwrap().into()
}

fn field(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap()
}

#[wasm_bindgen_test]
fn a_period_has_the_shape_of_the_command_lines_json() {
    let expected = r#"{"status":"periodic","preperiod":8,"period":3,"outcome":{"preperiod":4,"period":3},"max_nimber":3,"p_positions":1,"game":"{2,4,7}"}"#;
    assert_eq!(json(&finish(game::period("2,4,7", None))), expected);
}

#[wasm_bindgen_test]
fn an_answer_does_not_depend_on_earlier_questions() {
    finish(game::period("3,5,9", None));
    assert_eq!(
        json(&finish(game::period("3,5,9", Some(10.0)))),
        r#"{"status":"unknown","searched":10,"game":"{3,5,9}"}"#
    );
}

#[wasm_bindgen_test]
fn a_span_counts_as_javascript_does() {
    let error = game::describe("２，０").unwrap_err();
    assert_eq!(
        (json(&field(&error, "kind")), json(&field(&error, "span"))),
        (r#""invalid""#.into(), r#"{"start":2,"end":3}"#.into())
    );
}

#[wasm_bindgen_test]
fn a_long_task_yields_with_its_progress() {
    let mut task = game::period("3,24,91,112,115", None).unwrap();
    assert!(task.run(0.0).unwrap().is_undefined());
    assert!(task.progress() > 0.0);
}

#[wasm_bindgen_test]
fn a_survey_marks_cells_that_hold_no_member() {
    let request = r#"{"source":{"map":{"family":"{a,b,4}","held":[]}},"goal":{"kind":"table","quick":false}}"#;
    let cells = Uint32Array::from(&[0, 1, 2, 3][..]);
    let columns = field(&finish(job::work(JSON::parse(request).unwrap(), cells.into())), "columns");
    let column = |name| field(&columns, name).unchecked_into::<Uint32Array>().to_vec();
    assert_eq!((column("status"), column("period")), (vec![1, 2, 1, 1], vec![3, 0, 7, 6]));
}

#[wasm_bindgen_test]
fn rank_spreads_the_colours_past_an_outlier() {
    let legend = |scale: &str| {
        let brush = format!(
            r#"{{"scale":"{scale}","warm":false,"classes":[],"unknown":[9,9,9],"pending":[0,0,0]}}"#
        );
        let picture = paint::paint(
            &[1, 1, 1, 1, 1, 3],
            &[10, 11, 12, 13, 400_010, 0],
            6,
            JSON::parse(&brush).unwrap(),
        )
        .unwrap();
        assert_eq!(
            field(&picture, "image").unchecked_into::<web_sys::ImageData>().data()[20..],
            [9, 9, 9, 255]
        );
        json(&field(&field(&picture, "legend"), "ticks"))
    };
    assert_eq!(legend("rank"), "[10,11,12,13,400010]");
    assert_eq!(legend("linear"), "[10,100010,200010,300010,400010]");
}
