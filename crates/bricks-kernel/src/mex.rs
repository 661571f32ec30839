/// The minimum excludant: the least whole number, from 0, that is not among `values`.
pub fn mex(values: &[u32]) -> u32 {
    let mut present = vec![false; values.len()];
    for &value in values {
        if let Some(slot) = present.get_mut(value as usize) {
            *slot = true;
        }
    }
    present.iter().take_while(|&&is_present| is_present).count() as u32
}
