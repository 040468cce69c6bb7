// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_d2bbf3fc605d8db0d9cec8d1(
    int n1,
    int n6,
    __global const float* restrict a2,
    int n7,
    __global float* restrict a0,
    __global float* restrict a1
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = 0.0f;
    for (int i5 = 0; i5 < n6; i5 += 1) {
        int v8 = i3 * n7 + i5;
        float v9 = a2[v8];
        acc4 = v9 * v9 + acc4;
    }
    int v10 = acc4 == 0.0f;
    float v11 = sqrt(acc4);
    float v12 = v10 ? 0.0f : v11;
    a0[i3] = acc4;
    a1[i3] = v12;
}

// Check 1, backward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_759787204fb7a2d14135400b(
    int n1,
    __global const float* restrict a1,
    __global const float* restrict a2,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float v4 = a1[i3];
    int v5 = v4 == 0.0f;
    int v6 = !v5;
    float v7 = a2[i3];
    float v8 = sqrt(v4);
    float v9 = 0.5f / v8;
    float v10 = v7 * v9;
    float v11 = v6 ? v10 : 0.0f;
    a0[i3] = v11;
}

// Check 1, backward (x: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_6a67bcc0b0d8d64431d40ce4(
    int n1,
    int n4,
    int n6,
    __global const float* restrict a1,
    __global const float* restrict a2,
    int n9,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    float v8 = a1[v5];
    int v10 = v5 * n9 + v7;
    float v11 = a2[v10];
    float v12 = v8 * v11;
    float v13 = v8 * v11 + v12;
    a0[v10] = v13;
}
