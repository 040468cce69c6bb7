// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (value: float32, rank 0)
__kernel __attribute__((vec_type_hint(float4))) void portable_545f32a29ab9111949182797(
    int n1,
    __global const float* restrict a1,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float v4 = a1[0];
    a0[i3] = v4;
}

// Check 1, backward (value: float32, rank 0)
__kernel __attribute__((vec_type_hint(float4))) void portable_023ed61434cde6ee5c09a837(
    int n5,
    __global const float* restrict a1,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= 1) return;
    const int i2 = group * (int)get_local_size(0) + item;
    float acc3 = 0.0f;
    for (int i4 = 0; i4 < n5; i4 += 1) {
        float v6 = a1[i4];
        acc3 = acc3 + v6;
    }
    a0[0] = acc3;
}
