// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_961d27dcfd585be278b95c2e(
    int n1,
    __global const float* restrict a1,
    float n5,
    float n7,
    float n9,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float v4 = a1[i3];
    int v6 = v4 <= n5;
    int v8 = v4 >= n7;
    float v10 = v4 / n9;
    float v11 = v10 + 0.5f;
    float v12 = v8 ? 1.0f : v11;
    float v13 = v6 ? 0.0f : v12;
    a0[i3] = v13;
}

// Check 1, backward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_167f786f0413cb892fb3ac73(
    int n1,
    __global const float* restrict a1,
    float n5,
    float n8,
    __global const float* restrict a2,
    float n13,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float v4 = a1[i3];
    int v6 = v4 <= n5;
    int v7 = !v6;
    int v9 = v4 >= n8;
    int v10 = !v9;
    int v11 = v7 & v10;
    float v12 = a2[i3];
    float v14 = v12 / n13;
    float v15 = v11 ? v14 : 0.0f;
    a0[i3] = v15;
}
